/** @import { Children, Deck, Finding } from "../../lib/types.js" */
/** @import { Refusal } from "../../lib/api.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { LookForm, Preview } from "./types.js" */
import { deckPath, post } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { Card, USUAL_RATIO } from "../../ui/card.js";
import { Button, Select } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Findings, Refused } from "../../ui/states.js";
import { SaveState } from "./controls.js";
import { sizeText } from "./size.js";

/** @typedef {{pile: string, at: number}} Place */

/** Which card to try the look on. @param {{form: LookForm, place: Place, onChange: (place: Place) => void, children: Children}} props */
export function SampleChooser({ form, place, onChange, children }) {
  const { name: pile, count } = form.piles.find((each) => each.name === place.pile) ?? form.piles[0];
  const step = (/** @type {number} */ by) => onChange({ pile, at: (place.at + by + count) % count });
  const piles = form.piles.map(({ name, title }) => ({ value: name, title }));
  return html`
    <div class="row">
      ${piles.length > 1 && html`<${Select} label=${_("Pile")} value=${pile} options=${piles} onChange=${(/** @type {string} */ name) => onChange({ pile: name, at: 0 })} />`}
      ${children}
      <div class="stepper push">
        <${Button} kind="quiet" icon=${ICONS.left} label=${_("Previous card")} onClick=${() => step(-1)} />
        <span class="note">${_("{n} of {count}", { n: (place.at % count) + 1, count })}</span>
        <${Button} kind="quiet" icon=${ICONS.right} label=${_("Next card")} onClick=${() => step(1)} />
      </div>
    </div>
  `;
}

/** @param {{drafts: Drafts, preview: Preview | null}} props */
export function BothSides({ drafts, preview }) {
  const drawn = preview?.front.drawn;
  return html`
    <div class="both-sides" style=${{ "--ratio": drawn ? drawn.width / drawn.height : USUAL_RATIO }}>
      <${Card} drawn=${drawn} label=${`${_("Front")}: ${preview?.label ?? ""}`} />
      <${Card} drawn=${preview?.back.drawn} label=${_("Back")} />
    </div>
    <div class="row"><${SaveState} drafts=${drafts} /><span class="note push">${drawn && sizeText([drawn.width, drawn.height])}</span></div>
  `;
}

/**
 * What is wrong with the look itself, and the cards that it does not suit.
 * @param {{deck: Deck, lang: string, preview: Preview | null, refusal: Refusal | null, onShow: (place: Place) => void}} props
 */
export function Faults({ deck, lang, preview, refusal, onShow }) {
  const { answer } = useAnswer(() => post(deckPath(deck, "look/faults"), { lang }), [deck.version, lang]);
  /** @type {(Finding & Place)[]} */
  const cards = answer?.findings ?? [];
  const own = preview?.findings.filter((each) => !cards.some((card) => card.place === each.place && card.message === each.message));
  const show = (/** @type {Finding & Place} */ { pile, at }) =>
    html`<div><${Button} small onClick=${() => onShow({ pile, at })}>${_("Show the card")}<//></div>`;
  return html`
    <${Refused} refusal=${refusal} />
    <${Findings} findings=${own} />
    ${cards.length > 0 &&
    html`
      <h3 role="status">${ngettext("{n} card does not come out well in this look", "{n} cards do not come out well in this look", answer.count)}</h3>
      <${Findings} findings=${cards} actions=${show} />
    `}
  `;
}
