/** @import { Deck, Drawn } from "../../lib/types.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Change, LookForm, Preview, Setting } from "./types.js" */
import { useState } from "preact/hooks";
import { deckPath, post } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { Card } from "../../ui/card.js";
import { Check, Choices } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Pending } from "../../ui/states.js";
import { Section, Unsaved, UseFile } from "./controls.js";

const MOVE = "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5";

/**
 * @typedef {{value: string, title: string, drawn: Drawn | null, changes: Change[]}} Tile
 * @param {{deck: Deck, drafts: Drafts, form: LookForm, sample: {lang: string}, preview: Preview | null, side: "front" | "back"}} props
 */
export function Layouts({ deck, drafts, form, sample: { lang }, preview, side }) {
  const { pile } = form;
  const [aloneBy, setAloneBy] = useState(/** @type {Record<string, boolean>} */ ({}));
  const alone = aloneBy[pile];
  const asked = useAnswer(() => post(deckPath(deck, "look/layouts"), { lang, pile, side, alone }), [deck.version, lang, pile, alone]);
  /** @type {{tiles: Tile[], alone: boolean, setting: Setting} | null} */
  const choices = asked.answer;
  const title = side === "front" ? _("Front") : _("Back");
  if (!choices) {
    return html`<${Section} title=${title}><${Pending} refusal=${asked.refusal}>${_("Drawing the cards …")}<//><//>`;
  }

  const { tiles, setting } = choices;
  if (tiles.length === 1 && side === "front") return null;
  /** @param {string} value */
  function choose(value) {
    const [first, ...others] = tiles.find((tile) => tile.value === value)?.changes ?? [];
    drafts.save(setting, first.value, others);
  }
  const options = tiles.map((tile) => ({ ...tile, picture: html`<div aria-hidden="true"><${Card} drawn=${tile.drawn} label="" /></div>` }));
  const draft = drafts.of(setting);
  const pileTitle = form.piles.find((each) => each.name === pile)?.title ?? "";
  return html`
    <${Section} title=${title}>
      <div class="layouts"><${Choices} label=${title} value=${draft ? (draft.value ?? "") : setting.value} options=${options} onChange=${choose} /></div>
      <${Unsaved} drafts=${drafts} setting=${setting} />
      <div class="row">
        ${preview?.[side].elements.some((element) => element.movable) &&
        !deck.starter &&
        html`<a class="button" href=${link(deck.key, "look", "boxes", side)}><${Icon} path=${MOVE} />${_("Move the boxes")}</a>`}
        ${side === "back" && html`<${UseFile} drafts=${drafts} setting=${setting} accept=${form.accept.picture}>${_("Use a picture")}<//>`}
        ${form.piles.length > 1 &&
        html`<${Check} checked=${alone ?? choices.alone} onChange=${(/** @type {boolean} */ on) => setAloneBy({ ...aloneBy, [pile]: on })}>
          ${_("Choose only for the pile “{pile}”", { pile: pileTitle })}
        <//>`}
      </div>
    <//>
  `;
}
