/** @import { Deck } from "../../lib/types.js" */
/** @import { CardRef, TableView } from "../../table/types.js" */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { asRefusal, deckPath, get, post } from "../../lib/api.js";
import { useNotice } from "../../lib/connection.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { CardArt } from "../../table/art.js";
import { nameOf } from "../../table/parts.js";
import { Seat } from "../../table/seat.js";
import { Button } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Findings, Refused } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { Seats } from "./seats.js";
import { Setup } from "./setup.js";

/** The deck's table, or with none the way to begin. @param {{deck: Deck}} props */
export function Play({ deck }) {
  // Who has the screen, when several share it.
  const [looking, look] = useState(0);
  const [unsaved, setUnsaved] = useState([]);
  const { answer, refusal, again } = useAnswer(() => get(deckPath(deck, "play"), { seat: String(looking) }), [looking]);
  useNotice("table", (notice) => notice.deck === deck.key && again());
  useNotice("connected", again);

  /** @param {string} name @param {object} [values] */
  async function act(name, values) {
    try {
      const done = await post(deckPath(deck, `play/${name}`), values);
      setUnsaved(done.warnings ?? []);
    } catch (problem) {
      toast(asRefusal(problem).message);
    }
    await again();
  }

  if (!answer) return html`<${Refused} refusal=${refusal} />`;
  return html`
    <div class="stack">
      <${Findings} findings=${answer.warnings ?? unsaved} />
      ${answer.view
        ? html`<${Playing} key=${answer.number} deck=${deck} state=${answer} act=${act} look=${look} />`
        : html`<${Setup} deck=${deck} onBegun=${again} />`}
    </div>
  `;
}

/**
 * @param {{deck: Deck, state: {view: TableView, here: number[], pace: string},
 *   look: (seat: number) => void, act: (name: string, values?: object) => Promise<void>}} props
 */
function Playing({ deck, state, act, look }) {
  const [seating, setSeating] = useState(false);
  const { view, here } = state;
  const seat = view.seat;
  const path = (/** @type {string} */ name) => deckPath(deck, `play/${name}`);
  const arts = useMemo(() => /** @type {Map<number | null, CardArt>} */ (new Map()), []);
  if (!arts.has(seat)) arts.set(seat, new CardArt(async (wanted) => (await post(path("drawings"), { seat, wanted })).drawings));

  const due = here.length > 1 ? view.waiting.filter((each) => here.includes(each)) : [];
  // A hand is put away once its turn is done, and when all will want to see how a round ended.
  const done = seat !== null && !due.includes(seat);
  useLayoutEffect(() => void (done && look(0)), [done]);
  useLayoutEffect(() => look(0), [view.table.last_round?.round]);

  return html`
    <${Seat}
      view=${view}
      art=${arts.get(seat)}
      send=${(/** @type {object} */ move) => act("move", { seat, ...move })}
      rules=${async () => (await get(path("rules"))).blocks}
      mark=${(/** @type {CardRef} */ card, /** @type {string} */ mark) => post(path("mark"), { seat, card, mark })}
      tools=${html`<${Button} kind="quiet" icon=${ICONS.people} onClick=${() => setSeating(true)}>${_("Seats and pace")}<//>`}
      afterwards=${html`
        <${Button} kind="primary" onClick=${() => act("again")}>${_("Play again")}<//>
        <${Button} onClick=${() => act("close")}>${_("Leave the table")}<//>
      `}
    >
      ${!seat &&
      due.length > 0 &&
      html`
        <div class="passing">
          <p>${_("Pass the screen on. The others look away.")}</p>
          <div class="row">
            ${due.map((each) => html`<${Button} kind="primary" onClick=${() => look(each)}>${_("I am {name}", { name: nameOf(view, each) })}<//>`)}
          </div>
        </div>
      `}
    <//>
    ${seating && html`<${Seats} view=${view} pace=${state.pace} act=${act} onClose=${() => setSeating(false)} />`}
  `;
}
