/** @import { Drawn } from "../../lib/types.js" */
import { get } from "../../lib/api.js";
import { useNotice } from "../../lib/connection.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { Pending } from "../../ui/states.js";
import { Fan } from "./fan.js";
import { NewDeck } from "./new-deck.js";

/** @typedef {{key: string, title: string, readable: boolean, game?: string, count: number, fan: Drawn[]}} Listed */

export function Home() {
  const { answer, refusal, again } = useAnswer(() => get("decks"), []);
  useNotice("changed", again);
  if (!answer) return html`<${Pending} refusal=${refusal}>${_("Looking for your decks …")}<//>`;
  /** @type {Listed[]} */
  const decks = answer.decks;
  return html`
    <div class="begin">
      ${decks.length > 0 &&
      html`
        <section class="stack">
          <h1>${_("Your decks")}</h1>
          <div class="decks">${decks.map((deck) => html`<${DeckTile} key=${deck.key} deck=${deck} />`)}</div>
        </section>
      `}
      <section class="stack">
        <h1>${decks.length ? _("Make a new deck") : _("Make your own card game")}</h1>
        <${NewDeck} home=${answer.home} />
      </section>
    </div>
  `;
}

/** @param {{deck: Listed}} props */
function DeckTile({ deck }) {
  return html`
    <a href=${link(deck.key)}>
      <${Fan} cards=${deck.fan} />
      <strong>${deck.title}</strong>
      ${deck.readable
        ? html`<span class="note">${deck.game} · ${ngettext("{n} card", "{n} cards", deck.count)}</span><span class="note">${_("Folder: {name}", { name: deck.key })}</span>`
        : html`<span class="badge bad">${_("Open it to see why it cannot be read")}</span>`}
    </a>
  `;
}
