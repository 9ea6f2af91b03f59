/** @import { Board, BoardProps, CardRef, Move, Player, TableView } from "../types.js" */
import { classes, html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { Button, typed } from "../../ui/controls.js";
import { Back, Front, Slot } from "../art.js";
import { GoOn, Hand, MoveButton, movesOf, nameOf, Pick, Players, Prompt, usePicked } from "../parts.js";

const MAX_WRITTEN = 120;

/** @typedef {{cards: CardRef[], text: string}} Answer */

/** @param {BoardProps} props */
function PartyBoard({ view, send, ended: verdict, goOn }) {
  const { table, own } = view;
  const [picked, pick] = usePicked(view, /** @type {Move | null} */ (null));
  const [written, write] = usePicked(view, "");
  const players = html`<${Players} view=${view} about=${(/** @type {Player} */ player) => (verdict ? player.seat === verdict.judge && _("Judge") : doing(view, player))} />`;

  if (verdict) {
    const winner = nameOf(view, verdict.winner);
    return html`
      ${players}
      <div class="middle verdict">
        <div class="point"><${Front} card=${verdict.point} /></div>
        <div class="laid">
          ${verdict.answers.map(
            (/** @type {Answer} */ answer, /** @type {number} */ index) => html`
              <div class=${classes("answer", index === verdict.chosen ? "chosen" : "dim")}>
                ${cardsOf(answer)}${index === verdict.chosen && html`<span class="ribbon">${winner}</span>`}
              </div>
            `,
          )}
        </div>
        <p class="read-out" lang=${view.lang}>${verdict.answers[verdict.chosen].text}</p>
      </div>
      <${GoOn} view=${view} text=${_("{judge} chose the answer from {name}.", { judge: nameOf(view, verdict.judge), name: winner })} onClick=${goOn} />
    `;
  }

  const picker = (/** @type {Move | undefined} */ move) => move && (() => pick(move.id === picked?.id ? null : move));
  const play = () => picked && send({ id: picked.id, text: written });
  const ready = picked && (!picked.write_in || written.trim());
  const confirm = { answer: _("Play this card"), judge: _("Choose this answer"), swap: _("Swap this card"), discard: _("Discard this card") };
  return html`
    ${players}
    <div class=${classes("middle", view.moves.some((move) => move.card) && "choosing")}>
      ${table.point && html`<div key=${table.round} class="point"><${Front} card=${table.point} /></div>`}
      <div class="laid">
        ${table.answers.map((/** @type {Answer} */ answer, /** @type {number} */ index) => {
          const move = movesOf(view, "judge").find((each) => each.answer === index);
          return html`
            <${Pick} key=${index} picked=${move && move.id === picked?.id} onPick=${picker(move)}>
              <div class="answer" style=${{ "--nth": index }}>
                ${cardsOf(answer)}${own?.answers.includes(index) && html`<span class="ribbon">${_("Yours")}</span>`}
              </div>
            <//>
          `;
        })}
        ${table.phase === "answering" && html`<${Answering} view=${view} trying=${picked && { ...picked.card, written: written || undefined }} />`}
      </div>
      ${picked?.kind === "judge" && html`<p class="read-out" lang=${view.lang}>${picked.label}</p>`}
    </div>
    <${Prompt} view=${view} send=${send}>
      ${picked?.kind === "judge" && html`<p class="at-hand" lang=${view.lang}>${picked.label}</p>`}
      ${picked?.write_in &&
      html`
        <input
          aria-label=${_("Write your own answer")}
          placeholder=${_("Write your own answer")}
          maxlength=${MAX_WRITTEN}
          value=${written}
          onInput=${(/** @type {Event} */ event) => write(typed(event))}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && ready && play()}
        />
      `}
      ${movesOf(view, "bet", "steal", "pass", "done").map((move) => html`<${MoveButton} move=${move} send=${send} />`)}
      ${picked &&
      html`
        <${Button} kind="primary" data-move=${picked.kind} disabled=${!ready} onClick=${play}>
          ${confirm[/** @type {keyof confirm} */ (picked.kind)]}
        <//>
      `}
    <//>
    ${own &&
    table.phase !== "judging" &&
    html`
      <${Hand} count=${own.hand.length}>
        ${own.hand.map((/** @type {CardRef} */ card, /** @type {number} */ place) => {
          const move = view.moves.find((each) => each.card && each.place === place);
          return html`
            <${Pick} key=${`${card.id} ${place}`} picked=${move && move.id === picked?.id} dim=${own.chosen.includes(place)} onPick=${picker(move)}>
              <${Front} card=${card} />
            <//>
          `;
        })}
      <//>
    `}
  `;
}

/** One's own answer so far, and a card face down for each of the others'. @param {{view: TableView, trying: CardRef | null}} props */
function Answering({ view, trying }) {
  const { table, own } = view;
  const answering = view.seats.filter((player) => player.seat !== table.judge && !player.guest);
  const mine = [...(own?.chosen.map((/** @type {number} */ place) => own.hand[place]) ?? []), trying];
  const places = Array.from({ length: table.point.pick * (own?.betting ? 2 : 1) }, (_none, index) => mine[index]);
  return html`
    ${answering.some((player) => player.seat === view.seat) &&
    html`<div class="answer own">${places.map((card) => (card ? html`<${Front} key=${card.id} card=${card} />` : html`<${Slot}>${_("Your answer")}<//>`))}</div>`}
    <div class="handed-in">
      ${answering
        .filter((player) => player.seat !== view.seat && !view.waiting.includes(player.seat))
        .map((player) => html`<${Back} key=${player.seat} pile="answer" />`)}
    </div>
  `;
}

/** @param {Answer} answer */
const cardsOf = (answer) => answer.cards.map((card) => html`<${Front} card=${card.write_in ? { ...card, written: card.text } : card} />`);

/** @param {TableView} view @param {Player} player */
function doing({ table, waiting }, player) {
  if (player.guest || table.phase === "over") return "";
  if (player.seat === table.judge) return _("Judge");
  if (player.staked) return _("Has staked a point");
  if (table.phase !== "answering") return "";
  return waiting.includes(player.seat) ? _("Thinking …") : _("Has answered");
}

/** @type {Board} */
export default {
  Component: PartyBoard,
  // New answers are read while someone else judges them.
  cannotWait: ({ table, moves }) => table.phase === "judging" && !moves.length,
  progress: ({ table }, round) =>
    [_("Round {number}", { number: round }), table.point_limit > 0 && ngettext("first to {n} point", "first to {n} points", table.point_limit)]
      .filter(Boolean)
      .join(" · "),
  markable: ({ table, own }) =>
    [table, table.last_round]
      .flatMap((round) => (round ? [round.point, ...round.answers.flatMap((/** @type {Answer} */ answer) => answer.cards)] : []))
      .concat(own?.hand ?? [])
      .filter((card) => card && !card.write_in),
};
