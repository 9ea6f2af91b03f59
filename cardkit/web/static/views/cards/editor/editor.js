/** @import { Deck } from "../../../lib/types.js" */
/** @import { Cells, Forms, Review } from "../types.js" */
import { useState } from "preact/hooks";
import { deckPath, get } from "../../../lib/api.js";
import { useAnswer } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { go } from "../../../lib/route.js";
import { useStore } from "../../../lib/store.js";
import { Button, Switch } from "../../../ui/controls.js";
import { Dialog } from "../../../ui/dialog.js";
import { ICONS } from "../../../ui/icon.js";
import { Empty, Pending } from "../../../ui/states.js";
import { CardForm } from "./card-form.js";
import { draftsOf, withBareCards } from "./drafts.js";
import { carriedOver } from "./fields.js";
import { NotSaved } from "./not-saved.js";

const newKey = () => `new ${Date.now()} ${Math.random()}`;

/**
 * Which card is open, and going to another. Leaving a card saves it.
 * @param {{deck: Deck, path: string[], order: string[], pile: string, lang: string, review: Review | null}} props
 */
export function Editor({ deck, path, order, pile, lang, review }) {
  const drafts = draftsOf(deck);
  useStore(drafts.changed);
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "editor")).then(withBareCards), [deck.version]);
  const [blank, setBlank] = useState({ key: newKey(), after: "", table: path[1], cells: /** @type {Cells} */ ({}) });
  /** @type {Forms | null} */
  const forms = answer;

  const key = path[0] === "card" ? path[1] : blank.key;
  const draft = drafts.all.get(key);
  const stored = forms?.cards[key];
  const isNew = key === blank.key || Boolean(draft?.isNew);
  const wanted = stored?.table ?? draft?.table ?? blank.table ?? forms?.cards[order[0]]?.table;
  const table = forms?.tables.find((each) => each.name === wanted) ?? forms?.tables[0];
  const place = order.indexOf(key);

  /** @param {string | undefined} other  With none, the editor closes. */
  const show = (other) => go([deck.key, "cards", ...(other ? ["card", other] : [])], { replace: true });

  /** @param {string | undefined} other */
  function leave(other) {
    drafts.save(key);
    show(other);
  }

  function next() {
    if (!isNew) return leave(order[place + 1]);
    if (!draft || !table) return;
    drafts.save(key);
    setBlank({ key: newKey(), after: key, table: table.name, cells: carriedOver(table, draft.typed) });
    go([deck.key, "cards", "new"], { replace: true });
  }

  /** What is typed follows, as far as the other table has the columns. @param {string} name */
  function chooseTable(name) {
    const columns = forms?.tables.find((each) => each.name === name)?.fields.map((field) => field.column);
    const typed = Object.fromEntries(Object.entries(draft?.typed ?? {}).filter(([column]) => columns?.includes(column)));
    if (draft) drafts.put(key, { table: name, isNew: true, typed, seen: {} });
    setBlank({ ...blank, table: name });
  }

  const kinds = forms?.tables.map((each) => ({ value: each.name, title: each.title })) ?? [];
  const tools = isNew
    ? kinds.length > 1 && html`<${Switch} label=${_("Pile")} value=${table?.name} options=${kinds} onChange=${chooseTable} />`
    : place >= 0 &&
      html`
        <span class="note">${_("{place} of {count}", { place: place + 1, count: order.length })}</span>
        <${Button} kind="quiet" icon=${ICONS.left} label=${_("Previous card")} disabled=${place === 0} onClick=${() => leave(order[place - 1])} />
        <${Button} kind="quiet" icon=${ICONS.right} label=${_("Next card")} disabled=${place === order.length - 1} onClick=${next} />
      `;
  const moves = {
    next,
    close: () => leave(undefined),
    step: (/** @type {number} */ by) => place >= 0 && order[place + by] && leave(order[place + by]),
    removed: () => show(order[place + 1] ?? order[place - 1]),
    show,
    isAfterSaved: key === blank.key && drafts.saved.has(blank.after),
    isLast: place === order.length - 1,
  };
  return html`
    <${Dialog} wide title=${isNew ? _("New card") : _("Change the card")} tools=${tools} onClose=${moves.close}>
      <${NotSaved} deck=${deck} except=${key} />
      ${!forms && html`<${Pending} refusal=${refusal}>${_("Reading the deck …")}<//>`}
      ${forms &&
      (stored || draft || isNew
        ? html`
            <${CardForm} deck=${deck} forms=${forms} table=${table} name=${key} isNew=${isNew} begun=${key === blank.key ? blank.cells : {}}
              pile=${pile} lang=${lang} review=${review} moves=${moves} />
          `
        : html`
            <${Empty} title=${_("This card is not in the deck any more.")}>
              <${Button} onClick=${moves.close}>${_("Show every card")}<//>
            <//>
          `)}
    <//>
  `;
}
