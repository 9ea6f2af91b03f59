/** What the games' boards are made of. */
/** @import { Children } from "../lib/types.js" */
/** @import { BoardProps, Move, Player, Send, TableView } from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { _, ngettext } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { Icon, ICONS } from "../ui/icon.js";

const ROBOT = "M6 9h12a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-8a1 1 0 0 1 1-1M12 9V5M12 4.5v.1M9.5 13v1.5M14.5 13v1.5M2.5 13v2M21.5 13v2";
/** As in playing/typed.py, which refuses a longer one. */
export const MAX_NAME = 30;
const ROUND_END_MS = 7000;
const HUES = [42, 200, 350, 130, 275, 18, 170, 310, 80, 230];

/** @param {TableView} view @param {number} seat */
export const nameOf = (view, seat) => view.seats[seat - 1].name;

/** @param {TableView} view @param {...string} kinds */
export const movesOf = (view, ...kinds) => view.moves.filter((move) => kinds.includes(move.kind));

/**
 * What the player has picked but not yet played. It is forgotten when other moves are on offer.
 * @template T @param {TableView} view @param {T} nothing @returns {[T, (picked: T) => void]}
 */
export function usePicked(view, nothing) {
  const offer = view.moves[0]?.id;
  const [kept, keep] = useState({ offer, picked: nothing });
  return [kept.offer === offer ? kept.picked : nothing, (picked) => keep({ offer, picked })];
}

/**
 * The round that has just ended, while it is left on the table, and what clears it away.
 * @param {TableView} view @param {boolean} [outdated]  The next round cannot wait. @returns {[any, () => void]}
 */
export function useLastRound(view, outdated = false) {
  const last = view.table.last_round;
  const name = `${view.deal}.${last?.round}`;
  const [seen, setSeen] = useState(name);
  const goOn = () => setSeen(name);
  useEffect(() => {
    const timer = setTimeout(goOn, outdated ? 0 : ROUND_END_MS * Math.max(view.pace, 1));
    return () => clearTimeout(timer);
  }, [name, outdated]);
  return [last && (view.over || (seen !== name && !outdated)) ? last : null, goOn];
}

/** @param {{view: TableView, text: string, onClick: () => void}} props */
export function GoOn({ view, text, onClick }) {
  if (view.over) return null;
  return html`
    <div class="prompt asked">
      <p role="status">${text}</p>
      <${Button} kind="primary" data-move="go-on" onClick=${onClick}>${_("Go on")}<//>
    </div>
  `;
}

/** What has just happened, in large. The log reads it aloud. @param {{view: TableView}} props */
export function News({ view }) {
  const latest = view.log.filter((line) => !line.private).at(-1)?.number ?? 0;
  const lines = view.log.filter((line) => line.number >= latest && !line.heading);
  return html`<p key=${latest} class="news" aria-hidden="true">${lines.map((line) => line.text).join(" ")}</p>`;
}

/** @param {TableView} view @param {number} number */
export function roundOf({ table }, number) {
  const count = table.rounds;
  return count > 1 ? _("Round {number} of {count}", { number, count }) : "";
}

/** @param {{player: Player}} props */
export function Avatar({ player }) {
  const style = { "--hue": HUES[(player.seat - 1) % HUES.length] };
  const sign = player.holder === "bot" ? html`<${Icon} path=${ROBOT} />` : [...player.name][0].toUpperCase();
  return html`<span class="avatar" style=${style} aria-hidden="true">${sign}</span>`;
}

/** All who play, with the turn lit. @param {{view: TableView, about?: (player: Player) => Children}} props */
export function Players({ view, about }) {
  return html`
    <ul class="players" aria-label=${_("Players")}>
      ${view.seats.map((player) => {
        const moving = view.waiting.includes(player.seat);
        return html`
          <li key=${player.seat} class=${classes(moving && "moving", player.seat === view.seat && "me")} aria-current=${moving}>
            <${Avatar} player=${player} />
            <span class="who"><strong>${player.name}</strong><small>${about?.(player)}</small></span>
            <span key=${player.score} class="score" role="img" aria-label=${ngettext("{n} point", "{n} points", player.score)}>
              ${player.score}
            </span>
          </li>
        `;
      })}
    </ul>
  `;
}

/** Whose turn it is or what is asked, with the buttons that answer. @param {BoardProps & {text?: string, children?: Children}} props */
export function Prompt({ view, send, text, children }) {
  const asked = view.moves.length > 0;
  if (view.over) return null;
  return html`
    <div class=${classes("prompt", asked && "asked")}>
      <p role="status">${text ?? (asked ? view.prompt : view.status)}</p>
      ${view.take_back && html`<${Button} icon=${ICONS.undo} onClick=${() => send({ id: view.take_back ?? "" })}>${_("One step back")}<//>`}
      ${children}
    </div>
  `;
}

/** @param {{move: Move, send: Send, primary?: boolean, children?: Children}} props */
export function MoveButton({ move, send, primary, children }) {
  return html`<${Button} kind=${primary ? "primary" : undefined} data-move=${move.kind} onClick=${() => send(move)}>${children ?? move.label}<//>`;
}

/** Cards that can be picked if there is an `onPick`. @param {{picked?: boolean, dim?: boolean, onPick?: () => void, children: Children}} props */
export function Pick({ picked = false, dim, onPick, children }) {
  return html`
    <button type="button" class=${classes("pick", dim && "dim")} aria-pressed=${picked} aria-disabled=${!onPick} onClick=${onPick}>
      ${children}
    </button>
  `;
}

/** @param {{count: number, children: Children}} props */
export function Hand({ count, children }) {
  return html`<div class="hand" role="group" aria-label=${_("Your cards")} style=${{ "--count": count }}>${children}</div>`;
}
