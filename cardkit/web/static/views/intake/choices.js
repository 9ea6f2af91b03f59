/** @import { Choices, Takes, WayProps } from "./types.js" */
import { useRef } from "preact/hooks";
import { html } from "../../lib/html.js";
import { _, languageName } from "../../lib/i18n.js";
import { Check, Field, Select, typed } from "../../ui/controls.js";

/** The options of `cardkit import` that are asked for only when a file needs them, by their flags. */
const FURTHER = {
  column: { isText: true, title: () => _("The column with the cards") },
  tab: { isText: true, title: () => _("The tab with the cards") },
  blank: { isText: true, title: () => _("The file's sign for a blank") },
  "no-header": { isText: false, title: () => _("The first row is a card") },
  "new-column": { isText: false, title: () => _("Bring new columns along") },
  update: { isText: false, title: () => _("Let the deck follow the file") },
  merge: { isText: false, title: () => _("Keep both sets of changes") },
  force: { isText: false, title: () => _("Take it in all the same") },
};

/** A message of the import, naming the page's controls where it names flags. @param {string} message @param {Takes} takes */
export function inPageWords(message, takes, code = "") {
  /** @type {Record<string, string>} */
  const titles = { as: _("Kind of card"), lang: _("The texts' language") };
  for (const [flag, option] of Object.entries(FURTHER)) titles[flag] = option.title();
  for (const table of takes.tables) titles[`as ${table.name}`] = table.title;
  const flags = Object.keys(titles).sort((a, b) => b.length - a.length);
  const quoted = (/** @type {string} */ text) => _("“{text}”", { text });
  // This one message names the tables as their files do.
  const tables = code === "kind-guessed" ? takes.tables : [];
  return tables
    .reduce((text, table) => text.replace(table.name, quoted(table.title)), message)
    .replace(/ --dry-run\b/g, "")
    .replace(/[“”»]cardkit import (--update)[”«]/g, "$1")
    .replace(/[“”»]cardkit add[”«]/g, quoted(_("New card")))
    .replace(/[“”»]cardkit remove[”«]/g, quoted(_("Remove")))
    .replace(/[“”»]cardkit edit[”«]/g, quoted(_("Cards")))
    .replace(new RegExp(`(?<![\\w-])--(${flags.join("|")})\\b(=?)`, "g"), (whole, flag, equals) => quoted(titles[flag]) + (equals && " "));
}

/**
 * `said` are the import's messages. A further choice comes forward once one of them has named it.
 * @param {WayProps & {choices: Choices, said: string[], onChange: (choices: Choices) => void}} props
 */
export function ImportChoices({ deck, takes, choices, said, onChange }) {
  const setter = (/** @type {string} */ name) => (/** @type {string | boolean} */ value) => onChange({ ...choices, [name]: value });
  /** @param {string} name @param {string} label @param {{value: string, title: string}[]} options */
  const select = (name, label, options) => html`
    <${Field} label=${label}>
      <${Select} label=${label} value=${choices[name] ?? ""} options=${[{ value: "", title: _("Let cardkit tell") }, ...options]} onChange=${setter(name)} />
    <//>
  `;
  /** @param {string} name @param {string} label */
  const text = (name, label) => html`
    <${Field} key=${name} label=${label}>
      <input value=${choices[name] ?? ""} onInput=${(/** @type {Event} */ event) => setter(name)(typed(event))} />
    <//>
  `;
  /** @param {[string, {isText: boolean, title: () => string}]} entry */
  const control = ([name, { isText, title }]) =>
    isText ? text(name, title()) : html`<${Check} key=${name} checked=${Boolean(choices[name])} onChange=${setter(name)}>${title()}<//>`;
  const named = useRef(new Set()).current;
  for (const flag of Object.keys(FURTHER)) if (said.some((message) => ` ${message}`.includes(` --${flag}`))) named.add(flag);
  const controls = (/** @type {boolean} */ areNamed) => Object.entries(FURTHER).filter(([flag]) => named.has(flag) === areNamed).map(control);
  return html`
    ${takes.tables.length > 1 && select("as", _("Kind of card"), takes.tables.map(({ name, title }) => ({ value: name, title })))}
    ${deck.languages.length > 1 && select("lang", _("The texts' language"), deck.languages.map((value) => ({ value, title: languageName(value) })))}
    ${named.size > 0 && html`<div class="further">${controls(true)}</div>`}
    <details>
      <summary>${_("More choices")}</summary>
      <div class="further">${text("set", _("Put the cards in the set"))}${controls(false)}</div>
    </details>
  `;
}
