import { clamp } from "../../lib/numbers.js";

/**
 * @typedef {{x: number, y: number, zoom: number}} Frame  Its middle, as shares of the photo's sides.
 *
 * @typedef {object} Room  What a frame can be on one photo.
 * @property {number} width  Of the frame at zoom 1, as a share of the photo's.
 * @property {number} height
 * @property {number} maxZoom
 * @property {number} ratio  The photo's width over its height.
 */

/** @param {Frame} frame @param {Room} room */
export const sizeOf = ({ zoom }, room) => ({ width: room.width / zoom, height: room.height / zoom });

/** The nearest frame that lies inside the photo. @template {Frame} T @param {T} frame @param {Room} room @returns {T} */
export function inside(frame, room) {
  const zoom = clamp(frame.zoom, 1, room.maxZoom);
  const { width, height } = sizeOf({ ...frame, zoom }, room);
  return { ...frame, zoom, x: clamp(frame.x, width / 2, 1 - width / 2), y: clamp(frame.y, height / 2, 1 - height / 2) };
}

/**
 * The frame with one corner pulled to a point, and the opposite corner where it was.
 * @param {Frame} frame @param {Room} room @param {number[]} corner  -1 or 1, across and down.
 * @param {{x: number, y: number}} point @returns {Frame}
 */
export function pulled(frame, room, [across, down], point) {
  const before = sizeOf(frame, room);
  const fixed = { x: frame.x - (across * before.width) / 2, y: frame.y - (down * before.height) / 2 };
  const share = Math.max((across * (point.x - fixed.x)) / room.width, (down * (point.y - fixed.y)) / room.height);
  const zoom = 1 / clamp(share, 1 / room.maxZoom, 1);
  const { width, height } = sizeOf({ ...frame, zoom }, room);
  return { x: fixed.x + (across * width) / 2, y: fixed.y + (down * height) / 2, zoom };
}

/** The frame after an arrow, plus or minus, or null for any other key. @param {Frame} frame @param {Room} room @param {KeyboardEvent} event */
export function afterKey(frame, room, { key, shiftKey }) {
  const { width, height } = sizeOf(frame, room);
  const step = shiftKey ? 0.25 : 0.04;
  /** @type {Record<string, Partial<Frame>>} */
  const changes = {
    ArrowLeft: { x: frame.x - step * width },
    ArrowRight: { x: frame.x + step * width },
    ArrowUp: { y: frame.y - step * height },
    ArrowDown: { y: frame.y + step * height },
    "+": { zoom: frame.zoom * 1.1 },
    "=": { zoom: frame.zoom * 1.1 },
    "-": { zoom: frame.zoom / 1.1 },
  };
  return changes[key] ? { ...frame, ...changes[key] } : null;
}
