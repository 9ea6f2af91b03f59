/** @import { Deck } from "../../lib/types.js" */
/** @import { Frame, Room } from "./frame.js" */
/** @import { PhotoCard } from "./heap.js" */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { address, deckPath, post } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext, number } from "../../lib/i18n.js";
import { Card } from "../../ui/card.js";
import { Button, Field, typed } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { ICONS } from "../../ui/icon.js";
import { Findings, Pending, Refused } from "../../ui/states.js";
import { inside } from "./frame.js";
import { Stage } from "./stage.js";

// About one face in a photo of a family.
const GROUP_ZOOM = 3;

/**
 * @typedef {Frame & {name: string}} Cut
 *
 * @typedef {object} Cropping
 * @property {Deck} deck
 * @property {object} where  The table, and for a card that is being edited its key and cells.
 * @property {PhotoCard[]} cards  All of one photo.
 * @property {boolean} [group]  Frames can be added, named and removed.
 * @property {boolean} [needsName]
 * @property {(cards: PhotoCard[]) => unknown} onDone
 * @property {() => void} onClose
 */

/** @param {Cropping} props */
export function CropDialog(props) {
  const { deck, where, cards, group, onClose } = props;
  const { answer, refusal } = useAnswer(
    () => post(deckPath(deck, "photos/frames"), { ...where, image: cards[0].image, name: cards[0].name, focuses: cards.map((card) => card.focus) }),
    [],
  );
  const leave = useRef(onClose);
  return html`
    <${Dialog} wide title=${group ? _("Cut out the faces") : _("Crop the photo")} onClose=${() => leave.current()}>
      ${answer ? html`<${Cropper} ...${props} room=${answer.room} first=${answer.frames} leave=${leave} />` : html`<${Pending} refusal=${refusal}>${_("Opening the photo …")}<//>`}
    <//>
  `;
}

/** @param {Cropping & {room: Room, first: Frame[], leave: {current: () => void}}} props */
function Cropper({ deck, where, cards, group = false, needsName, room, first, leave, onDone, onClose }) {
  const { image } = cards[0];
  const isUncut = group && cards.length === 1 && !cards[0].focus;
  const [cuts, setCuts] = useState(() => (isUncut ? [] : first.map((frame, index) => inside({ ...frame, name: cards[index].name }, room))));
  const [chosen, setChosen] = useState(0);
  const [wanted, setWanted] = useState({ selector: group ? ".add-face" : ".frame" });
  const [element, help, finishing] = [useRef(/** @type {HTMLElement | null} */ (null)), useId(), useAction()];
  /** @type {Cut | undefined} */
  const cut = cuts[chosen];
  const preview = useAnswer(() => (cut ? post(deckPath(deck, "photos/preview"), { ...where, image, name: cut.name, frame: cut }) : null), [cut]);
  useLayoutEffect(() => /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector(wanted.selector))?.focus(), [wanted]);

  /** @param {number} index @param {Partial<Cut>} changes */
  const change = (index, changes) => setCuts((all) => all.map((each, at) => (at === index ? inside({ ...each, ...changes }, room) : each)));

  /** A group gets a new frame there, as large as the last. A lone frame moves there. @param {{x: number, y: number}} point */
  function place(point) {
    const frame = inside({ ...point, zoom: cut?.zoom ?? GROUP_ZOOM, name: group ? "" : (cut?.name ?? "") }, room);
    setCuts(group ? [...cuts, frame] : [frame]);
    return { index: group ? cuts.length : 0, frame };
  }

  function addByButton() {
    const beside = cut ? { x: cut.x + room.width / cut.zoom, y: cut.y } : { x: 0.5, y: 0.4 };
    setChosen(place(beside).index);
    setWanted({ selector: ".frame.chosen" });
  }

  function remove() {
    setCuts(cuts.filter((each) => each !== cut));
    setChosen(Math.max(0, chosen - 1));
    setWanted({ selector: ".add-face" });
  }

  const finish = () =>
    finishing.run(async () => {
      const { focuses } = await post(deckPath(deck, "photos/focuses"), { frames: cuts });
      await onDone(cuts.map(({ name }, index) => ({ image, name, focus: focuses[index] })));
    });

  // Cutting a group is much work, so only Cancel throws it away.
  leave.current = group && cuts.length ? finish : onClose;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Delete" && group && target.matches(".frame")) remove();
    if (event.key !== "Enter" || !target.matches(".frame, input")) return;
    event.preventDefault();
    event.stopPropagation();
    if (group) setWanted({ selector: target.matches(".frame") ? ".cut-name" : ".add-face" });
    else finish();
  }

  const src = address(deckPath(deck, "photo"), { image });
  const onRelease = () => setWanted({ selector: group && !cut?.name ? ".cut-name" : ".frame.chosen" });
  return html`
    <div ref=${element} onKeyDown=${onKeyDown}>
      <div class="cropper">
        <div class="stack">
          <div class="easel">
            <${Stage} src=${src} room=${room} frames=${cuts} chosen=${chosen} help=${help} named=${group} onChoose=${setChosen} onChange=${change} onPlace=${place} onRelease=${onRelease} />
          </div>
          <p class="note" id=${help}>
            ${group && `${_("Click each face, and type the name.")} `}
            ${_("Drag the frame to move it, and a corner to zoom. The arrow keys, + and − do the same.")}
          </p>
        </div>
        <div class="stack beside">
          ${cut
            ? html`
                <div class="shown"><${Card} drawn=${preview.answer?.drawn} label=${_("The card with this crop")} /></div>
                <div class="stack">
                  ${group &&
                  html`
                    <${Field} label=${needsName ? _("Name") : _("Text")}>
                      <input class="cut-name" value=${cut.name} onInput=${(/** @type {Event} */ event) => change(chosen, { name: typed(event) })} />
                    <//>
                  `}
                  <label class="zoom">
                    <span class="label">${_("Zoom")}</span>
                    <input
                      type="range" min="0" max="100" value=${(100 * Math.log(cut.zoom)) / Math.log(room.maxZoom)} aria-valuetext=${`${number(cut.zoom, 1)} ×`}
                      onInput=${(/** @type {Event} */ event) => change(chosen, { zoom: room.maxZoom ** (Number(typed(event)) / 100) })}
                    />
                  </label>
                  <${Findings} places=${false} findings=${(preview.refusal ?? preview.answer)?.findings} />
                </div>
              `
            : html`<p class="first-face">${_("Click the first face in the photo.")}</p>`}
        </div>
      </div>
      <${Refused} refusal=${finishing.refusal} />
      <footer>
        ${group &&
        html`
          <span class="add-and-remove row">
            <button type="button" class="button add-face" onClick=${addByButton}>${_("Add a frame")}</button>
            ${cut && html`<${Button} kind="danger" icon=${ICONS.bin} onClick=${remove}>${_("Remove the frame")}<//>`}
          </span>
        `}
        <${Button} onClick=${onClose}>${_("Cancel")}<//>
        <${Button} kind="primary" disabled=${!cut} busy=${finishing.busy} onClick=${finish}>
          ${group && cut ? ngettext("Make {n} card", "Make {n} cards", cuts.length) : _("Done")}
        <//>
      </footer>
    </div>
  `;
}
