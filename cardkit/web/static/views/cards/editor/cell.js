/** @import { Children, Finding } from "../../../lib/types.js" */
/** @import { FormField } from "../types.js" */
import { useId, useState } from "preact/hooks";
import { classes, html } from "../../../lib/html.js";
import { _, capitalised, languageName } from "../../../lib/i18n.js";
import { Button, typed } from "../../../ui/controls.js";
import { Findings } from "../../../ui/states.js";

// No cell can hold it.
const SOMETHING_ELSE = "\n";

/**
 * One field, with what is said of it. `theirs` is what the file has got meanwhile, if anything.
 * @param {{field: FormField, value: string, theirs?: string, findings: Finding[], readOnly: boolean, children?: Children,
 *   onChange: (text: string) => void, onKeep: () => void, onRightWord: (word: string) => void}} props
 */
export function Cell({ field, value, theirs, findings, readOnly, children, onChange, onKeep, onRightWord }) {
  const id = useId();
  const title = [field.title || capitalised(field.name), field.lang && languageName(field.lang)].filter(Boolean).join(" · ");
  const shown = findings.map((each) => (each.word ? { ...each, message: _("“{word}” is not in the dictionary.", { word: each.word }) } : each));

  /** The button goes away, so the field gets the keyboard. @param {() => void} act */
  const then = (act) => () => {
    act();
    document.getElementById(id)?.focus();
  };

  /** @param {Finding} finding */
  const actions = ({ word, suggestions = [] }) =>
    word && !readOnly && html`
      <div class="row">
        ${suggestions.slice(0, 3).map((better) => html`<${Button} small onClick=${then(() => onChange(respelt(value, word, better)))}>${better}<//>`)}
        <${Button} small kind="quiet" onClick=${then(() => onRightWord(word))}>${_("The word is right")}<//>
      </div>
    `;

  const shared = {
    id,
    name: field.column,
    lang: field.lang ?? undefined,
    "aria-describedby": `${id}-said`,
    "aria-invalid": findings.some((finding) => finding.severity === "error"),
  };
  return html`
    <div class=${classes("field", !field.is_text && (findings.length > 0 || theirs !== undefined) && "remarked")}>
      <label class="label" for=${id}>${title}</label>
      <${Control} field=${field} value=${value} onChange=${onChange} readOnly=${readOnly} shared=${shared} />
      <div id="${id}-said" class="said" aria-live="polite">
        ${field.hint && html`<p class="note">${field.hint}</p>`}
        ${theirs !== undefined &&
        html`
          <div class="banner bad conflict">
            <span>${_("Choose which to keep. This was changed somewhere else while you typed, to:")}</span>
            <b>${theirs || _("(empty)")}</b>
            <div class="row">
              <${Button} small onClick=${then(() => onChange(theirs))}>${_("Use that")}<//>
              <${Button} small onClick=${then(onKeep)}>${_("Keep mine")}<//>
            </div>
          </div>
        `}
        <${Findings} findings=${shown} places=${false} actions=${actions} />
      </div>
      ${children}
    </div>
  `;
}

/** @param {{field: FormField, value: string, onChange: (text: string) => void, readOnly: boolean, shared: {id: string}}} props */
function Control({ field, value, onChange, readOnly, shared }) {
  const [free, setFree] = useState(false);
  const onInput = (/** @type {Event} */ event) => onChange(typed(event));
  // A browser's own spelling check may send the text away, and would mark other words than ours.
  const text = { ...shared, value, onInput, readOnly, spellcheck: false, autocomplete: "off" };
  // An input would drop the line breaks.
  if (field.is_text || value.includes("\n")) return html`<textarea rows="1" data-text=${field.is_text ? field.name : undefined} ...${text} />`;
  if (field.choices.length && !free) {
    const titles = new Map(Object.entries(field.choice_titles ?? {}));
    /** @param {Event} event */
    const onChoose = (event) => {
      if (typed(event) !== SOMETHING_ELSE) return onInput(event);
      setFree(true);
      requestAnimationFrame(() => document.getElementById(shared.id)?.focus());
    };
    return html`
      <select ...${shared} value=${value} disabled=${readOnly} onChange=${onChoose}>
        ${[...new Set(["", ...field.choices, value])].map((each) => html`<option value=${each}>${each ? (titles.get(each) ?? each) : "–"}</option>`)}
        ${!field.is_closed && html`<option value=${SOMETHING_ELSE}>${_("Something else …")}</option>`}
      </select>
    `;
  }
  const hints = field.is_number ? [] : field.hints;
  return html`
    <input ...${text} inputmode=${field.is_number && field.is_games ? "numeric" : undefined} list=${hints.length ? `${shared.id}-hints` : undefined} />
    <datalist id="${shared.id}-hints">${hints.map((each) => html`<option value=${each} />`)}</datalist>
  `;
}

/** The text with a whole word exchanged. @param {string} text @param {string} word @param {string} better */
function respelt(text, word, better) {
  const letters = [...word].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&")).join("\u00ad?");
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${letters}(?![\\p{L}\\p{N}])`, "gu"), () => better);
}
