/** @import { Drawn } from "../../lib/types.js" */
/** @import { Box } from "./types.js" */
import { useRef } from "preact/hooks";
import { classes, html } from "../../lib/html.js";
import { clamp } from "../../lib/numbers.js";

// In millimetres.
const STEP = 0.5;
const LEAST = 1;
const PULL_TO_MIDDLE = 0.8;
const SLIP_PIXELS = 3;
/** Across and down: -1 is the near edge, 1 the far edge, and 0 neither. */
const HANDLES = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

export const rounded = (/** @type {number} */ length) => Math.round(length * 100) / 100;

/**
 * The box moved, or with a `handle` resized. It leaves the card no further than it already does.
 * @param {Box} box @param {number[]} by @param {number[] | null} handle @param {Drawn} card
 */
function changed(box, by, handle, card, pull = 0) {
  const [[x, width], [y, height]] = [card.width, card.height].map((side, axis) => {
    let [start, end] = [box[axis], box[axis] + box[axis + 2]];
    const [low, high, length] = [Math.min(0, start), Math.max(side, end), end - start];
    if (!handle) {
      const [moved, middle] = [clamp(start + by[axis], low, high - length), (side - length) / 2];
      return [by[axis] && Math.abs(moved - middle) < pull ? middle : moved, length];
    }
    if (handle[axis] < 0) start = clamp(start + by[axis], low, end - Math.min(LEAST, length));
    if (handle[axis] > 0) end = clamp(end + by[axis], start + Math.min(LEAST, length), high);
    return [start, end - start];
  });
  return [x, y, width, height].map(rounded);
}

/**
 * One element's box on top of its card. `onMove` follows the pointer and the arrow keys.
 * @param {{box: Box, card: Drawn, label: string, help: string, chosen: boolean, onChoose: () => void,
 *   onMove: (box: number[]) => void, onDrop: () => void, onPause: () => void}} props
 */
export function MovableBox({ box, card, label, help, chosen, onChoose, onMove, onDrop, onPause }) {
  const drag = useRef(/** @type {{box: Box, x: number, y: number, handle: number[] | null, moved: boolean} | null} */ (null));

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (event.button) return;
    const own = /** @type {HTMLElement} */ (event.currentTarget);
    const handle = HANDLES[Number(/** @type {HTMLElement} */ (event.target).dataset.handle)] ?? null;
    own.setPointerCapture(event.pointerId);
    own.focus();
    drag.current = { box, x: event.clientX, y: event.clientY, handle, moved: false };
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const from = drag.current;
    const pixels = from && [event.clientX - from.x, event.clientY - from.y];
    if (!from || !pixels || (!from.moved && Math.hypot(...pixels) < SLIP_PIXELS)) return;
    const scale = card.width / (/** @type {HTMLElement} */ (event.currentTarget).parentElement?.clientWidth ?? 1);
    from.moved = true;
    onMove(changed(from.box, pixels.map((each) => Math.round((each * scale) / STEP) * STEP), from.handle, card, PULL_TO_MIDDLE));
  }

  /** @param {boolean} isKept */
  function endDrag(isKept) {
    const from = drag.current;
    drag.current = null;
    if (!from?.moved) return;
    if (!isKept) onMove(from.box);
    onDrop();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") endDrag(false);
    if (!ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMove(changed(box, ARROWS[event.key], event.shiftKey ? [1, 1] : null, card));
    onPause();
  }

  const [left, top, width, height] = box.map((length, at) => `${(100 * length) / (at % 2 ? card.height : card.width)}%`);
  const isInMiddle = Math.abs(box[0] + box[2] / 2 - card.width / 2) < 0.02;
  // A small box lies above a large one, or it could not be reached.
  const zIndex = Math.round(1000 * (1 - Math.min((box[2] * box[3]) / (card.width * card.height), 1)));
  return html`
    <div
      class=${classes("box", chosen && "chosen", drag.current?.moved && isInMiddle && "in-middle")}
      style=${{ left, top, width, height, zIndex }}
      role="application"
      tabindex="0"
      aria-label=${label}
      aria-describedby=${help}
      onFocus=${onChoose}
      onKeyDown=${onKeyDown}
      onPointerDown=${onPointerDown}
      onPointerMove=${onPointerMove}
      onPointerUp=${() => endDrag(true)}
      onPointerCancel=${() => endDrag(false)}
    >
      ${chosen && HANDLES.map(([x, y], at) => html`<i data-handle=${at} style=${{ left: `${50 + 50 * x}%`, top: `${50 + 50 * y}%` }} />`)}
    </div>
  `;
}
