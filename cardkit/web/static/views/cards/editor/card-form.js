/** @import { Deck, Finding } from "../../../lib/types.js" */
/** @import { Cells, FormField, Forms, Review, Table } from "../types.js" */
import { useState } from "preact/hooks";
import { deckPath, post } from "../../../lib/api.js";
import { useAction } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { _, languageName } from "../../../lib/i18n.js";
import { views } from "../../../lib/views.js";
import { toastWithUndo } from "../../../shell/undo.js";
import { Card } from "../../../ui/card.js";
import { Button, Check } from "../../../ui/controls.js";
import { ICONS } from "../../../ui/icon.js";
import { Banner, Findings, Refused } from "../../../ui/states.js";
import { Cell } from "./cell.js";
import { draftsOf } from "./drafts.js";
import { Fields, fieldsOf } from "./fields.js";
import { useKeys } from "./keys.js";
import { useLiveCard } from "./live.js";

/**
 * @typedef {{next: () => void, close: () => void, step: (by: number) => void, removed: () => void,
 *   show: (key: string) => void, isAfterSaved: boolean, isLast: boolean}} Moves
 */

/**
 * One card beside its fields. `name` is its key, or a new card's draft's; `begun` has a new card's first cells.
 * @param {{deck: Deck, forms: Forms, table: Table, name: string, isNew: boolean, begun: Cells, pile: string,
 *   lang: string, review: Review | null, moves: Moves}} props
 */
export function CardForm({ deck, forms, table, name, isNew, begun, pile, lang, review, moves }) {
  const drafts = draftsOf(deck);
  const action = useAction();
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  const draft = drafts.all.get(name);
  const card = forms.cards[name];
  const isGone = !card && !isNew;
  const stored = isNew ? {} : isGone ? (draft?.seen ?? {}) : drafts.stored(forms, name);
  const cells = { ...stored, ...(draft?.typed ?? begun) };
  const readOnly = deck.starter || Boolean(table.locked);
  const all = fieldsOf(table, [...added, ...Object.keys(draft?.typed ?? {})]);
  // With no picture there is nothing to crop.
  const hasPicture = all.some((field) => ["image", "focus"].includes(field.name) && cells[field.column]);
  const fields = all.filter((field) => hasPicture || field.name !== "focus");
  const { form, onKeyDown, onFocusIn, focus } = useKeys(name, table.name, isNew, lang, moves);

  const live = useLiveCard(deck, name, { key: card ? name : "", table: table.name, pile, cells });
  const isAsReviewed = !draft && review?.version === deck.version;
  const said = isNew && !draft ? [] : [...(draft?.refused ?? []), ...live.findings, ...((isAsReviewed && review?.cards[name]) || [])];
  const findings = once(said.filter((finding) => !(finding.code === "edit-conflict" && finding.column)));
  const isOf = (/** @type {FormField} */ field, /** @type {Finding} */ finding) => [field.header, field.column].includes(finding.column ?? "");

  const change = (/** @type {Cells} */ changes) => drafts.type(name, { table: table.name, isNew }, stored, draft ? changes : { ...begun, ...changes });
  const send = (/** @type {string} */ route, /** @type {object} */ values) => post(deckPath(deck, `editor/${route}`), { table: table.name, ...values });

  const remove = () =>
    action.run(async () => {
      const done = await send("remove", { key: name, seen: stored });
      drafts.put(name, null);
      moves.removed();
      toastWithUndo(deck, done, _("The card is removed."));
    });

  const setMeant = (/** @type {boolean} */ meant) =>
    action.run(async () => {
      if (await drafts.save(name)) await send("meant", { key: name, meant });
    });

  /** @param {FormField} field */
  function cell(field) {
    const { column } = field;
    const now = stored[column] ?? "";
    const differs = (/** @type {string | undefined} */ text) => (text ?? "").trim() !== now.trim();
    const inConflict = draft && column in draft.typed && !drafts.saving.has(name) && differs(draft.seen[column]) && differs(draft.typed[column]);
    const keep = () => draft && drafts.put(name, { ...draft, refused: [], seen: { ...draft.seen, [column]: now } });
    const columnOf = (/** @type {string} */ wanted) => {
      const named = fields.filter((each) => each.is_games && each.name === wanted);
      return (named.find((each) => each.lang === field.lang) ?? named[0])?.column ?? wanted;
    };
    const tools = readOnly || !field.is_games ? [] : views.flatMap((view) => view.cellTools?.[field.name] ?? []);
    return html`
      <${Cell} key=${column} field=${field} value=${cells[column] ?? ""} theirs=${inConflict ? now : undefined} readOnly=${readOnly}
        findings=${findings.filter((finding) => isOf(field, finding))} onKeep=${keep}
        onChange=${(/** @type {string} */ text) => change({ [column]: text })}
        onRightWord=${(/** @type {string} */ word) => action.run(() => send("word", { word }))}>
        ${tools.map((Tool) => html`<${Tool} deck=${deck} card=${{ table: table.name, key: card ? name : "" }} column=${column} columnOf=${columnOf} cells=${cells} change=${change} />`)}
      <//>
    `;
  }

  /** @param {string} column */
  function addColumn(column) {
    setAdded([...added, column]);
    focus(column);
  }

  function addAgain() {
    drafts.put(name, { table: table.name, isNew: true, typed: cells, seen: {} });
    moves.close();
  }

  const languages = fields.some((field) => field.lang) ? deck.languages : [lang];
  const isMarked = findings.some((finding) => "lang" in finding);
  return html`
    <div class="editor" ref=${form} onKeyDown=${onKeyDown} onFocusIn=${onFocusIn}>
      <div class="previews">
        ${languages.map(
          (each) => html`
            <figure key=${each}>
              <${Card} drawn=${live.fronts[each]} label=${_("The card as it will print")} />
              ${languages.length > 1 && html`<figcaption class="note">${languageName(each)}</figcaption>`}
            </figure>
          `,
        )}
      </div>
      <div class="stack">
        ${table.locked && html`<${Banner}>${table.locked}<//>`}
        ${isGone &&
        html`
          <${Banner} tone="bad" title=${_("This card was removed or rewritten somewhere else while you typed.")}>
            <div class="row"><${Button} small onClick=${addAgain}>${_("Add mine as a new card")}<//></div>
          <//>
        `}
        ${isNew && table.hint && html`<p class="note">${table.hint}</p>`}
        <${Fields} fields=${fields} cell=${cell} onAdd=${table.takesColumns && !readOnly ? addColumn : undefined} />
        <div aria-live="polite" class="said">
          <${Findings} findings=${findings.filter((finding) => !fields.some((field) => isOf(field, finding)))} places=${false} />
          <${Refused} refusal=${action.refusal} />
        </div>
        ${card && !deck.starter && (isMarked || card.meant) &&
        html`<${Check} checked=${card.meant} onChange=${setMeant}>${_("The card is meant as it stands: do not proofread it")}<//>`}
      </div>
    </div>
    <footer>
      ${card && !readOnly && html`<${Button} kind="danger" icon=${ICONS.bin} onClick=${remove}>${_("Remove")}<//>`}
      ${draft && html`<${Button} kind="quiet" onClick=${() => drafts.put(name, null)}>${_("Discard the changes")}<//>`}
      <span class="note status" role="status">
        ${drafts.saving.size ? _("Saving …") : card ? _("{file}, row {row}", { file: table.file, row: card.row }) : moves.isAfterSaved && !draft && _("Saved. Write the next.")}
      </span>
      <${Button} onClick=${moves.close}>${draft ? _("Save and close") : _("Done")}<//>
      ${!readOnly && (isNew || !moves.isLast) &&
      html`
        <${Button} kind="primary" onClick=${moves.next} disabled=${isNew && !draft}>
          ${isNew ? _("Save and write another") : draft ? _("Save and go on") : _("Go on")} <kbd aria-hidden="true">Enter</kbd>
        <//>
      `}
    </footer>
  `;
}

/** The same fault may come from saving, drawing and checking. @param {Finding[]} findings */
const once = (findings) => [...new Map(findings.map((each) => [[each.code, each.column, each.word].join(), each])).values()];
