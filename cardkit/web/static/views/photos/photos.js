/** @import { Finding } from "../../lib/types.js" */
/** @import { WayProps } from "../intake/types.js" */
/** @import { Waiting as WaitingCard } from "./heap.js" */
import { useState } from "preact/hooks";
import { deckPath, limits, post } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { go } from "../../lib/route.js";
import { useStore } from "../../lib/store.js";
import { toastWithUndo } from "../../shell/undo.js";
import { Button, Switch } from "../../ui/controls.js";
import { FileButton } from "../../ui/file-button.js";
import { ICONS } from "../../ui/icon.js";
import { Banner, Findings, Refused } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { DropZone } from "../intake/drop-zone.js";
import { INTAKE_ICONS } from "../intake/icons.js";
import { CropDialog } from "./crop-dialog.js";
import { heapOf, newKey } from "./heap.js";
import { Tile } from "./tile.js";

export const PHOTO_TYPES = "image/*,.heic,.heif";

/** Photos on their way to becoming cards: named and cropped first, and then added in one step. @param {WayProps} props */
export function Photos({ deck, takes }) {
  const heap = heapOf(deck);
  const [cards, progress, refused] = [useStore(heap.cards), useStore(heap.progress), useStore(heap.refused)];
  const [table, setTable] = useState(takes.tables.at(-1)?.name ?? "");
  const [cropping, setCropping] = useState(/** @type {{cards: WaitingCard[], group: boolean} | null} */ (null));
  const [sent, setSent] = useState(cards);
  const adding = useAction();
  const receive = (/** @type {File[]} */ files) => heap.receive(files);

  if (takes.picturesOff) return html`<${PicturesOff} deck=${deck} />`;

  async function add() {
    setSent(cards);
    const photos = cards.map(({ image, focus, name }) => ({ image, focus, name }));
    const done = await adding.run(() => post(deckPath(deck, "photos/add"), { photos, table }));
    if (!done) return requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector(".heap [aria-invalid=true]"))?.focus());
    heap.replace((card) => cards.some((each) => each.key === card.key), []);
    heap.refused.set([]);
    if (!done.count) return toast(_("The deck has these photos already."));
    const said = ngettext("{n} photo was added.", "{n} photos were added.", done.count);
    toastWithUndo(deck, done, [said, ...done.findings.map((/** @type {Finding} */ each) => each.message)].join(" "));
    go(deck.hasTraits ? [deck.key, "traits"] : [deck.key]);
  }

  function clear() {
    heap.cards.set([]);
    adding.clear();
    toast(_("The photos were put away."), { title: _("Undo"), run: () => heap.cards.set([...cards, ...heap.cards.value]) });
  }

  /** @param {import("./heap.js").PhotoCard[]} cropped */
  function onCropped(cropped) {
    const old = cropping?.cards ?? [];
    heap.replace(
      (card) => old.some((each) => each.key === card.key),
      cropped.map((card, index) => ({ ...card, file: old[0].file, key: old[index]?.key ?? newKey() })),
    );
    setCropping(null);
  }

  /** A fault stays beside its photo until that is changed. @type {(Finding & {photo?: number})[]} */
  const faults = adding.refusal?.findings ?? [];
  const faultsOf = (/** @type {WaitingCard} */ card) => faults.filter((each) => each.photo !== undefined && sent[each.photo] === card);
  const general = faults.filter((each) => each.photo === undefined);
  const notTaken =
    refused.length > 0 &&
    html`<${Banner} tone="wary" title=${ngettext("{n} file was not taken in", "{n} files were not taken in", refused.length)}><${Findings} findings=${refused} /><//>`;

  if (!cards.length && !progress.total) {
    return html`
      ${notTaken}
      <${DropZone} icon=${INTAKE_ICONS.photos} title=${_("Drop photos here")}>
        <p>${_("Each photo becomes a card. From a group photo you can cut out one card for each face.")}</p>
        <${FileButton} kind="primary" multiple accept=${PHOTO_TYPES} onFiles=${receive}>${_("Choose photos")}<//>
        <p class="note">${_("JPEG, PNG, WebP, HEIC or SVG, of at most {most} MB each. They stay on this computer.", { most: limits.uploadBytes / 1e6 })}</p>
      <//>
    `;
  }
  return html`
    <div class="row heap-bar">
      <div>
        <h2>${ngettext("{n} card is ready to be added", "{n} cards are ready to be added", cards.length)}</h2>
        <p class="note">${takes.needsNames ? _("Check the names, and click a card to crop its photo.") : _("Click a card to crop its photo. A text is optional.")}</p>
      </div>
      <div class="row push">
        ${takes.tables.length > 1 &&
        html`<${Switch} label=${_("Kind of card")} value=${table} options=${takes.tables.map(({ name, title }) => ({ value: name, title }))} onChange=${setTable} />`}
        <${Button} kind="quiet" onClick=${clear}>${_("Cancel")}<//>
        <${FileButton} icon=${ICONS.plus} multiple accept=${PHOTO_TYPES} onFiles=${receive}>${_("More photos")}<//>
        <${Button} kind="primary" disabled=${progress.total > 0} busy=${adding.busy} onClick=${add}>${_("Add to the deck")}<//>
      </div>
    </div>
    ${progress.total > 0 &&
    html`<label class="note" role="status">${_("Reading photo {number} of {total} …", { number: progress.done + 1, total: progress.total })}<progress max=${progress.total} value=${progress.done} /></label>`}
    ${notTaken}
    ${general.length > 0 && html`<${Refused} refusal=${{ findings: general }} />`}
    ${cards.some((card) => faultsOf(card).length) && html`<${Banner} tone="bad">${_("Mend what is marked below, and add them again. Nothing has been added yet.")}<//>`}
    <ul class="heap">
      ${cards.map(
        (card) => html`
          <${Tile}
            key=${card.key} deck=${deck} table=${table} card=${card} needsName=${takes.needsNames} faults=${faultsOf(card)}
            onChange=${(/** @type {WaitingCard[]} */ now) => heap.replace((each) => each.key === card.key, now)}
            onCrop=${(/** @type {boolean} */ group) => setCropping({ group, cards: group ? cards.filter((each) => each.image === card.image) : [card] })}
          />
        `,
      )}
    </ul>
    ${cropping &&
    html`
      <${CropDialog} deck=${deck} where=${{ table }} cards=${cropping.cards} group=${cropping.group} needsName=${takes.needsNames} onDone=${onCropped} onClose=${() => setCropping(null)} />
    `}
  `;
}

/** @param {{deck: import("../../lib/types.js").Deck}} props */
function PicturesOff({ deck }) {
  const turning = useAction();
  return html`
    <${DropZone} icon=${INTAKE_ICONS.photos} title=${_("This deck prints no pictures yet")}>
      <p>${_("Turn pictures on, and a card can show a photo, with or without a text.")}</p>
      <${Button} kind="primary" busy=${turning.busy} onClick=${() => turning.run(() => post(deckPath(deck, "photos/turn-on")))}>${_("Turn pictures on")}<//>
      <${Refused} refusal=${turning.refusal} />
    <//>
  `;
}
