/** @import { Board, BoardProps, CardRef, Move, Player, TableView } from "../types.js" */
import { useState } from "preact/hooks";
import { classes, html } from "../../lib/html.js";
import { _, capitalised, ngettext } from "../../lib/i18n.js";
import { Front } from "../art.js";
import { GoOn, MoveButton, movesOf, nameOf, News, Pick, Players, Prompt, usePicked } from "../parts.js";

// A face is printed for each seat's board, and then as the secret cards.
const boardLook = (/** @type {number} */ seat) => seat - 1;
const secretLook = (/** @type {number} */ seat) => seat + 1;

/** @param {BoardProps} props */
function GuessWhoBoard({ view, send, ended, goOn }) {
  const { table, own, seat } = view;
  const [picked, pick] = usePicked(view, /** @type {Move | null} */ (null));
  const [pointed, point] = useState("");
  const standing = (/** @type {Player} */ player) => (player.seat === seat ? own.suspects : player.up);
  const about = (/** @type {Player} */ player) => !ended && ngettext("{n} face up", "{n} faces up", standing(player).length);
  const players = html`<${Players} view=${view} about=${about} />`;
  if (ended) {
    return html`
      ${players}<${Unmasked} view=${view} ended=${ended} />
      <${GoOn} view=${view} text=${_("{name} wins the round.", { name: nameOf(view, ended.winner) })} onClick=${goOn} />
    `;
  }
  if (!seat) {
    return html`
      ${players}
      <div class="middle">
        <${News} view=${view} />
        ${view.seats.map(
          (player) => html`
            <div class="half"><p class="caption">${player.name}</p><${Faces} view=${view} look=${boardLook(player.seat)} up=${player.up} /></div>
          `,
        )}
      </div>
      <${Prompt} view=${view} send=${send} />
    `;
  }

  const other = view.seats[2 - seat];
  const asks = movesOf(view, "ask");
  const tried = asks.find((move) => move.id === pointed) ?? picked;
  const howToMove = _("Choose a question, or a face to guess. A wrong guess loses the round.");
  const toggle = (/** @type {Move} */ move) => pick(move.id === picked?.id ? null : move);
  return html`
    ${players}
    <div class="middle">
      <${News} view=${view} />
      <div class="aside">
        <div><p class="caption">${_("Your face")}</p><${Front} card=${own.secret} look=${secretLook(seat)} /></div>
        <div>
          <p class="caption">${other.name}</p>
          <div class="tiles" aria-hidden="true" style=${{ "--across": across(table.faces.length) }}>
            ${table.faces.map((/** @type {CardRef} */ _face, /** @type {number} */ place) => html`<i class=${classes(other.up.includes(place) && "up")} />`)}
          </div>
        </div>
      </div>
      <${Faces} view=${view} look=${boardLook(seat)} up=${own.suspects} yes=${tried?.yes} picked=${picked} onPick=${toggle} />
    </div>
    <${Prompt} view=${view} send=${send} text=${picked?.kind === "ask" ? picked.label : asks.length ? howToMove : undefined}>
      ${picked && html`<${MoveButton} primary move=${picked} send=${send}>${picked.kind === "ask" ? _("Ask") : picked.label}<//>`}
    <//>
    <div class="questions">
      ${[...new Set(asks.map((move) => move.trait))].map((trait) => {
        const values = asks.filter((move) => move.trait === trait);
        return html`
          <div key=${trait} role="group" aria-label=${trait}>
            ${values.length > 1 && html`<span>${capitalised(trait)}</span>`}
            ${values.map(
              (move) => html`
                <button
                  type="button"
                  title=${move.label}
                  aria-pressed=${move.id === picked?.id}
                  onClick=${() => toggle(move)}
                  onMouseEnter=${() => point(move.id)}
                  onMouseLeave=${() => point("")}
                >
                  ${values.length > 1 ? move.value : move.label}
                </button>
              `,
            )}
          </div>
        `;
      })}
    </div>
  `;
}

/** The columns of a board, which is about three times as many faces wide as it is high. @param {number} count */
const across = (count) => Math.max(4, Math.ceil(count / Math.ceil(Math.sqrt(count / 3))));

/**
 * A board. Those in `yes` are lit, to show what a question would tell.
 * @param {{view: TableView, look: number, up: number[], yes?: number[], picked?: Move | null, onPick?: (move: Move) => void}} props
 */
function Faces({ view, look, up, yes, picked, onPick }) {
  /** @type {CardRef[]} */
  const faces = view.table.faces;
  return html`
    <div class="face-board" style=${{ "--across": across(faces.length) }}>
      ${faces.map((face, place) => {
        const guess = movesOf(view, "guess").find((move) => move.place === place);
        const down = !up.includes(place);
        const traits = Object.entries(face.traits).map(([trait, value]) => `${trait}: ${value}`);
        return html`
          <div key=${place} class=${classes(down && "down", yes && (yes.includes(place) ? "yes" : "no"))} inert=${down} title=${traits.join("\n")}>
            <${Pick} picked=${guess && guess.id === picked?.id} onPick=${guess && (() => onPick?.(guess))}><${Front} card=${face} look=${look} /><//>
          </div>
        `;
      })}
    </div>
  `;
}

/** Both secret faces, and a guess that was wrong. @param {{view: TableView, ended: any}} props */
function Unmasked({ view, ended }) {
  const faces = view.table.faces;
  const guessed = { name: nameOf(view, ended.guesser), face: faces[ended.guess].text };
  return html`
    <div class="middle unmasked">
      ${view.seats.map(
        (player) => html`
          <div class=${classes(player.seat === ended.winner && "chosen")}>
            <${Front} card=${faces[ended.secrets[player.seat - 1]]} look=${secretLook(player.seat)} />
            <span class="ribbon">${player.name}</span>
          </div>
        `,
      )}
      <p class="news">
        ${ended.winner === ended.guesser ? _("{name} guessed {face}, and was right.", guessed) : _("{name} guessed {face}, and was wrong.", guessed)}
      </p>
    </div>
  `;
}

/** @type {Board} */
export default {
  Component: GuessWhoBoard,
  progress: ({ table }, round) =>
    table.wins > 1 ? `${_("Round {number}", { number: round })} · ${ngettext("first to {n} point", "first to {n} points", table.wins)}` : "",
};
