/** @import { Children } from "../lib/types.js" */
/** @import { CardArt } from "./art.js" */
/** @import { Board, CardRef, Send, TableView } from "./types.js" */
import { useRef, useState } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { ICONS } from "../ui/icon.js";
import { Art } from "./art.js";
import goFish from "./games/go-fish.js";
import guessWho from "./games/guess-who.js";
import party from "./games/party.js";
import scout from "./games/scout.js";
import { Log } from "./log.js";
import { Marks } from "./marks.js";
import { Outcome } from "./outcome.js";
import { useLastRound } from "./parts.js";
import { Rules } from "./rules.js";

/** @type {Record<string, Board>} */
const BOARDS = { party, "guess-who": guessWho, scout, "go-fish": goFish };
const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";

/**
 * A table as one seat sees it, or with a view that has no seat, as all do. It needs table.css.
 * @param {object} props
 * @param {TableView} props.view
 * @param {Send} props.send  It shows its own failures. Until it has ended, no other move is sent.
 * @param {CardArt} props.art
 * @param {() => Promise<any[]>} [props.rules]  It reaches `TableArt.rules`.
 * @param {(card: CardRef, mark: string) => Promise<unknown>} [props.mark]
 * @param {Children} [props.tools]  More buttons above the table.
 * @param {Children} [props.afterwards]  Buttons under the result.
 * @param {Children} [props.children]  Lies on the table, under the board.
 */
export function Seat({ view, send, art, rules, mark, tools, afterwards, children }) {
  const [open, setOpen] = useState("");
  const sending = useRef(false);
  const board = BOARDS[view.game];
  const [ended, goOn] = useLastRound(view, board.cannotWait?.(view));
  const markable = (view.can_mark && mark && board.markable?.(view)) || [];
  const close = () => setOpen("");

  /** @param {{id: string, text?: string}} move */
  async function sendOnce({ id, text }) {
    if (sending.current) return;
    sending.current = true;
    try {
      await send({ id, text });
    } finally {
      sending.current = false;
    }
  }

  return html`
    <${Art.Provider} value=${art}>
      <div class="seat" data-version=${view.version} data-offer=${view.moves[0]?.id ?? ""}>
        <div class="row seat-bar">
          <h2>${board.progress(view, (ended ?? view.table).round) || view.title}</h2>
          ${markable.length > 0 && html`<${Button} kind="quiet" icon=${FLAG} onClick=${() => setOpen("marks")}>${_("Mark a card")}<//>`}
          ${rules && html`<${Button} kind="quiet" icon=${ICONS.book} onClick=${() => setOpen("rules")}>${_("Rules")}<//>`}
          ${tools}
        </div>
        <div class=${classes("felt", view.game, !view.own && "shared", view.over && "over")}>
          ${view.over && html`<${Outcome} view=${view}>${afterwards}<//>`}
          <${board.Component} key=${view.deal} view=${view} send=${sendOnce} ended=${ended} goOn=${goOn} />
          ${children}
          <${Log} lines=${view.log} />
        </div>
        ${open === "rules" && html`<${Rules} fetch=${rules} lang=${view.lang} onClose=${close} />`}
        ${open === "marks" && html`<${Marks} cards=${markable} mark=${mark} onClose=${close} />`}
      </div>
    <//>
  `;
}
