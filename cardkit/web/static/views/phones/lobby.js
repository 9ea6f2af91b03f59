/** The host's screen while it shows the way in. */
/** @import { Children, Deck } from "../../lib/types.js" */
/** @import { GameRoom, Guest, Room, Steer } from "./types.js" */
import { classes, html } from "../../lib/html.js";
import { _, ngettext, number } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { Avatar } from "../../table/parts.js";
import { Button, LabelledSwitch } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";

/** @param {{room: Room}} props */
export function Invitation({ room: { code, url } }) {
  return html`
    <div class="invitation">
      <svg role="img" aria-label=${_("QR code")} viewBox="0 0 ${code.size} ${code.size}" shape-rendering="crispEdges"><path d=${code.path} /></svg>
      <strong>${_("Scan with your phone's camera")}</strong>
      <code>${url}</code>
      <details>
        <summary>${_("Does it not open?")}</summary>
        <p class="note">${_("The phone must be on the same Wi-Fi as this computer, and not on a guest network. If the computer's firewall asks, let cardkit or Python use private networks.")}</p>
      </details>
    </div>
  `;
}

/** @param {{guest: Guest, steer: Steer}} props */
export const Remove = ({ guest, steer }) =>
  html`<${Button} kind="quiet" icon=${ICONS.close} label=${_("Remove {name}", { name: guest.name })} onClick=${() => steer("remove", { guest: guest.number })} />`;

/** @param {{room: GameRoom, steer: Steer, closer: Children}} props */
export function Lobby({ room, steer, closer }) {
  const free = Array.from({ length: Math.max(room.seats - room.guests.length, 0) });
  const counts = room.counts.map((/** @type {number} */ count) => ({ value: String(count), title: String(count) }));
  return html`
    <section class="panel phones-lobby">
      <${Invitation} room=${room} />
      <div class="stack">
        <h1>${_("Who is playing?")}</h1>
        <ul class="guests" aria-live="polite">
          ${room.guests.map(
            (guest, index) => html`
              <li key=${guest.number} class=${classes(!guest.present && "away")}>
                <${Avatar} player=${{ seat: index + 1, name: guest.name }} /><strong>${guest.name}</strong>
                ${!guest.present && html`<span class="badge wary">${_("Phone is away")}</span>`}
                ${index >= room.seats && html`<span class="badge">${_("Watching")}</span>`}
                <span class="push" /><${Remove} guest=${guest} steer=${steer} />
              </li>
            `,
          )}
          ${free.map(() => html`<li class="free">${_("Free. A bot takes it if nobody does.")}</li>`)}
        </ul>
        ${counts.length > 1 &&
        html`<${LabelledSwitch} label=${_("Players")} value=${String(room.players)} options=${counts} onChange=${(/** @type {string} */ count) => steer("players", { players: Number(count) })} />`}
        <div class="row">
          <${Button} kind="primary" disabled=${!room.guests.length} onClick=${() => steer("start")}>${_("Start the game")}<//>
          ${closer}
        </div>
        <p class="note">${_("All can see this screen, so scan the code yourself to play.")} ${room.notice}</p>
      </div>
    </section>
  `;
}

/** A poll, or the collecting of cards. @param {{deck: Deck, room: Room, closer: Children}} props */
export function Tally({ deck, room, closer }) {
  const isPoll = room.purpose === "poll";
  const count = isPoll ? room.votes : room.cards;
  return html`
    <section class="panel phones-lobby">
      <${Invitation} room=${room} />
      <div class="stack">
        <h1>${isPoll ? _("Which cards are any good?") : _("Write a card for the deck")}</h1>
        <p class="tally" role="status">
          <strong key=${count}>${number(count)}</strong> ${isPoll ? ngettext("vote so far", "votes so far", count) : ngettext("new card so far", "new cards so far", count)}
        </p>
        <p>${ngettext("{n} phone is here.", "{n} phones are here.", room.present)}</p>
        <div class="row">
          <a class="button" href=${link(deck.key, "votes")}>${isPoll ? _("See the result") : _("Read the cards")}</a>
          ${closer}
        </div>
        <p class="note">${isPoll ? _("Each vote is saved at once in polls.csv, with no names.") : _("Each card is saved at once, with no name. It joins the deck only when you accept it.")}</p>
      </div>
    </section>
  `;
}
