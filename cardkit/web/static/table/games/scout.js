/** @import { Board, BoardProps, CardRef, Move, Player } from "../types.js" */
import { html } from "../../lib/html.js";
import { _, ngettext, number } from "../../lib/i18n.js";
import { Icon, ICONS } from "../../ui/icon.js";
import { Front, Slot } from "../art.js";
import { Avatar, GoOn, Hand, MoveButton, movesOf, nameOf, News, Pick, Players, Prompt, roundOf, usePicked } from "../parts.js";

/** @typedef {{places: number[], end: number | null}} Picked  Cards in the hand, or an end of the set. */

/** @param {BoardProps} props */
function ScoutBoard({ view, send, ended, goOn }) {
  const { table, own } = view;
  const [picked, pick] = usePicked(view, /** @type {Picked} */ ({ places: [], end: null }));
  const players = html`<${Players} view=${view} about=${(/** @type {Player} */ player) => html`<${Holdings} player=${player} />`} />`;
  if (ended && !view.over) {
    return html`
      ${players}
      <ol class="middle tally">
        ${view.seats.map((player, index) => {
          const points = ended.points[index];
          return html`<li><${Avatar} player=${player} />${player.name}<strong>${points > 0 && "+"}${number(points)}</strong></li>`;
        })}
      </ol>
      <${GoOn} view=${view} text=${_("Round {number} is over.", { number: ended.round })} onClick=${goOn} />
    `;
  }
  if (movesOf(view, "keep").length) return html`${players}<${Turning} view=${view} send=${send} />`;

  const shows = movesOf(view, "show");
  const scouts = movesOf(view, "scout");
  const show = shows.find((move) => String(move.places) === String(picked.places));
  const placing = movesOf(view, "place");
  /** @type {CardRef[]} */
  const set = own?.set ?? table.set;

  /** A press widens the choice if a set could then be shown, and otherwise begins anew. @param {number} place */
  function pickInHand(place) {
    const both = [...picked.places, place];
    const [first, last] = [Math.min(...both), Math.max(...both)];
    const fits = shows.some((move) => move.places.includes(first) && move.places.includes(last));
    const span = fits ? Array.from({ length: last - first + 1 }, (_none, n) => first + n) : [place];
    pick({ places: picked.places.includes(place) ? picked.places.filter((each) => each < place) : span, end: null });
  }

  /** @param {Move | undefined} move @param {string} side */
  const gap = (move, side) =>
    move &&
    html`<button type="button" class="gap ${side}" data-move="place" aria-label=${move.label} title=${move.label} onClick=${() => send(move)}>
      <${Icon} path=${ICONS.plus} />
    </button>`;

  const text = picked.end !== null ? _("Which way up do you want it?") : picked.places.length && !show ? _("Add the cards next to it, to make a set that is strong enough.") : undefined;
  return html`
    ${players}
    <div class="middle">
      <${News} view=${view} />
      <div class="shown-set">
        <p class="caption">${set.length ? _("Shown by {name}", { name: nameOf(view, table.owner) }) : "\u00a0"}</p>
        <div class="cards" role="group" aria-label=${_("On the table")} style=${{ "--count": Math.max(set.length, 1) }}>
          ${set.map((card, place) => {
            const onPick = () => pick({ places: [], end: picked.end === place ? null : place });
            return html`
              <${Pick}
                key=${`${card.id} ${table.owner}`}
                picked=${picked.end === place}
                dim=${placing.length > 0 && card.id === own.scouted.id}
                onPick=${scouts.some((move) => move.place === place) ? onPick : undefined}
              >
                <${Front} card=${card} />
              <//>
            `;
          })}
          ${!set.length && html`<${Slot}>${_("The table is empty.")}<//>`}
        </div>
      </div>
      ${(picked.end !== null || placing.length > 0) &&
      html`
        <div class="shown-set taken">
          <p class="caption">${_("Scout a card")}</p>
          <div class="cards" style=${{ "--count": placing.length ? 1 : 2 }}>
            ${placing.length > 0 && html`<div class="chosen"><${Front} card=${own.scouted} /></div>`}
            ${scouts
              .filter((move) => move.place === picked.end)
              .map(
                (move) => html`
                  <button type="button" class="pick" aria-disabled="false" data-move="scout" aria-label=${move.label} onClick=${() => send(move)}>
                    <${Front} card=${move.card} />
                  </button>
                `,
              )}
          </div>
        </div>
      `}
    </div>
    <${Prompt} view=${view} send=${send} text=${text}>
      ${movesOf(view, "done").map((move) => html`<${MoveButton} primary=${!show} move=${move} send=${send} />`)}
      ${show &&
      html`<${MoveButton} primary move=${show} send=${send}>
        ${_("Show {numbers}", { numbers: show.cards.map((/** @type {CardRef} */ card) => card.upper).join(" ") })}
      <//>`}
    <//>
    ${own &&
    html`
      <${Hand} count=${own.hand.length}>
        ${own.hand.map((/** @type {CardRef} */ card, /** @type {number} */ place) => {
          const useful = shows.some((move) => move.places.includes(place));
          return html`
            <div class="held">
              ${gap(placing[place], "before")}
              <${Pick} picked=${picked.places.includes(place)} dim=${shows.length > 0 && !useful} onPick=${useful ? () => pickInHand(place) : undefined}>
                <${Front} card=${card} />
              <//>
              ${place === own.hand.length - 1 && gap(placing[place + 1], "after")}
            </div>
          `;
        })}
      <//>
    `}
  `;
}

/** The hand both ways up, to choose between. @param {BoardProps} props */
function Turning({ view, send }) {
  return html`
    <div class="middle turning">
      ${movesOf(view, "keep", "turn").map((move) => {
        /** @type {CardRef[]} */
        const cards = move.kind === "keep" ? view.own.hand : view.own.turned_hand;
        return html`
          <div>
            <div class="cards" style=${{ "--count": cards.length }}>${cards.map((card) => html`<${Front} card=${card} />`)}</div>
            <${MoveButton} move=${move} send=${send} />
          </div>
        `;
      })}
    </div>
    <${Prompt} view=${view} send=${send} />
  `;
}

/** @param {{player: Player}} props */
function Holdings({ player }) {
  const won = [ngettext("{n} captured", "{n} captured", player.captured), ngettext("{n} chip", "{n} chips", player.chips)];
  const known = player.known.map((/** @type {CardRef} */ card) => card.text).join(" ");
  return html`
    <span title=${known && _("Has scouted {cards}", { cards: known })}>
      ${ngettext("{n} card", "{n} cards", player.cards)}${player.scout_and_shows > 0 && " · Scout & Show"}
      ${player.scout_and_shows > 1 && ` × ${player.scout_and_shows}`}<br />${won.join(" · ")}
    </span>
  `;
}

/** @type {Board} */
export default { Component: ScoutBoard, progress: roundOf };
