/** @import { Deck, GuestKind } from "../../lib/types.js" */
/** @import { Act } from "./lines.js" */
import { useState } from "preact/hooks";
import { classes, html } from "../../lib/html.js";
import { _, languageName, ngettext, number } from "../../lib/i18n.js";
import { Button, typed } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Lines } from "./lines.js";

/** @typedef {{key: string, kind: string, text: string, language: string, status: string}} Collected */

/** The cards that guests have written. The host may reword one before accepting it. @param {{deck: Deck, cards: Collected[], kinds: Record<string, GuestKind>, act: Act}} props */
export function Guests({ deck, cards, kinds, act }) {
  const [texts, setTexts] = useState(/** @type {Record<string, string>} */ ({}));
  const waiting = cards.filter((card) => card.status === "waiting");
  const rejected = cards.filter((card) => card.status === "rejected");

  /** @param {number} n */
  const said = (n) => (n ? ngettext("{n} card is added to the deck.", "{n} cards are added to the deck.", n) : _("The deck has that already."));
  /** @param {Collected[]} chosen */
  const accept = (chosen) => act("accept", { keys: chosen.map((card) => card.key), texts }, said);

  /** @param {Collected} card */
  const line = (card) => html`
    <li key=${card.key}>
      <span class="kind">
        <span class=${classes("badge", kinds[card.kind].has_blanks && "with-blanks")}>${kinds[card.kind].title}</span>
        ${deck.languages.join() !== card.language && html`<span class="note">${languageName(card.language)}</span>`}
      </span>
      <textarea rows="1" aria-label=${_("The card's text")} lang=${card.language} value=${texts[card.key] ?? card.text}
        onInput=${(/** @type {Event} */ event) => setTexts({ ...texts, [card.key]: typed(event) })} />
      <span class="row">
        ${card.status === "waiting" &&
        html`<${Button} small kind="danger" onClick=${() => act("reject", { keys: [card.key] })}>${_("Reject")}<//>`}
        <${Button} small icon=${ICONS.check} onClick=${() => accept([card])}>${_("Accept")}<//>
      </span>
    </li>
  `;

  if (!cards.length) return null;
  return html`
    <section class="panel guests">
      <div class="row">
        <h2>${waiting.length ? ngettext("{n} card from your guests is waiting", "{n} cards from your guests are waiting", waiting.length) : _("No cards from guests are waiting")}</h2>
        ${waiting.length > 1 && html`<span class="push"><${Button} onClick=${() => accept(waiting)}>${_("Accept all {n}", { n: waiting.length })}<//></span>`}
      </div>
      ${waiting.length > 0 && html`<div><${Lines} items=${waiting} line=${line} /></div>`}
      ${rejected.length > 0 &&
      html`
        <details>
          <summary>${_("Rejected")} <span class="badge">${number(rejected.length)}</span></summary>
          <${Lines} items=${rejected} line=${line} />
        </details>
      `}
    </section>
  `;
}
