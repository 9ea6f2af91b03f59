/** @import { Deck, Drawn } from "../../lib/types.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Setting } from "./types.js" */
import { deckPath, get, post } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, languageName } from "../../lib/i18n.js";
import { Card } from "../../ui/card.js";
import { CardLanguage, useCardLanguage } from "../../ui/card-language.js";
import { Field, Select, SelectField, typed } from "../../ui/controls.js";
import { Findings, Pending, Refused } from "../../ui/states.js";
import { Flag, SaveState, Section, Unsaved } from "./controls.js";
import { useDrafts } from "./drafts.js";

/**
 * @typedef {Setting & {least?: number, most?: number, whole?: boolean}} Ranged
 * @typedef {Ranged & {kind: "flag" | "choice" | "number", assumption: boolean, options: {value: unknown, title: string}[]}} Rule
 * @typedef {{texts: Record<string, Setting[]>, titles: Record<string, string>, players: Ranged, rules: Rule[]}} RulesForm
 */

/** The title, the players and the rules, beside the leaflet. @param {{deck: Deck}} props */
export function Rules({ deck }) {
  const drafts = useDrafts(deck);
  const [lang, setLang] = useCardLanguage(deck);
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "rules")), [deck.version]);
  /** @type {RulesForm | null} */
  const form = answer;
  if (!form) return html`<${Pending} refusal=${refusal}>${_("Reading the deck …")}<//>`;

  /** The house rules stand last in it, and the rest first. @param {string} name @param {string} own */
  function showInLeaflet(name, own) {
    setLang(own);
    const leaflet = document.querySelector(".design > aside");
    leaflet?.scrollTo({ top: name === "house_rules" ? leaflet.scrollHeight : 0 });
  }

  /** A field for each language. @param {string} name @param {string} label */
  const texts = (name, label) =>
    form.texts[name].map((setting) => {
      const own = setting.key[3];
      const draft = drafts.of(setting);
      const control = {
        lang: own,
        value: (draft ? draft.value : setting.written) ?? "",
        onFocus: () => showInLeaflet(name, own),
        onInput: (/** @type {Event} */ event) => drafts.edit(setting, typed(event) || null),
        onChange: () => drafts.settle(setting),
        onBlur: () => drafts.settle(setting),
      };
      return html`
        <div key=${own}>
          <${Field} label=${deck.languages.length > 1 ? `${label} · ${languageName(own)}` : label}>
            ${name === "title" ? html`<input type="text" placeholder=${form.titles[own]} ...${control} />` : html`<textarea rows="3" ...${control} />`}
          <//>
          <${Unsaved} drafts=${drafts} setting=${setting} />
        </div>
      `;
    });
  /** @param {Rule[]} some */
  const rules = (some) => html`
    <div class="field-grid">${some.map((rule) => rule.kind !== "flag" && html`<${RuleField} drafts=${drafts} rule=${rule} />`)}</div>
    <div class="flags">${some.map((rule) => rule.kind === "flag" && html`<${Flag} drafts=${drafts} setting=${rule} />`)}</div>
  `;
  const assumptions = form.rules.filter((rule) => rule.assumption);
  return html`
    <div class="design">
      <fieldset class="stack" disabled=${deck.starter}>
        <${Section} title=${_("Title")}><div class="field-grid">${texts("title", _("Title"))}</div><//>
        ${deck.hasRules &&
        html`
          <${Section} title=${_("The rules")}>
            <${Players} drafts=${drafts} setting=${form.players} />
            ${rules(form.rules.filter((rule) => !rule.assumption))}
          <//>
        `}
        <${Section} title=${_("Your own words in the leaflet")}>
          <p class="note">${_("The greeting opens the leaflet, and the house rules end it. The playtest does not read them.")}</p>
          <div class="field-grid long">${texts("greeting", _("Greeting"))}</div>
          <div class="field-grid long">${texts("house_rules", _("House rules"))}</div>
        <//>
        ${assumptions.length > 0 && html`<details class="panel"><summary>${_("What the playtest assumes")}</summary>${rules(assumptions)}</details>`}
      </fieldset>
      <${Leaflet} deck=${deck} drafts=${drafts} lang=${lang} onLang=${setLang} />
    </div>
  `;
}

/** @param {{drafts: Drafts, setting: Ranged}} props */
function Players({ drafts, setting }) {
  const { least = 1, most = 1 } = setting;
  if (least === most) return null;
  const [fewest, largest] = drafts.value(setting);
  const options = Array.from({ length: most - least + 1 }, (_each, at) => ({ value: String(least + at), title: least + at }));
  /** @param {string} label @param {number} value @param {(count: number) => number[]} range */
  const count = (label, value, range) =>
    html`<${SelectField} label=${label} value=${String(value)} options=${options} onChange=${(/** @type {string} */ n) => drafts.save(setting, range(Number(n)))} />`;
  return html`
    <div class="field-grid">
      ${count(_("Fewest players"), fewest, (n) => [n, Math.max(n, largest)])}${count(_("Most players"), largest, (n) => [Math.min(n, fewest), n])}
    </div>
    <${Unsaved} drafts=${drafts} setting=${setting} />
  `;
}

/** @param {{drafts: Drafts, rule: Rule}} props */
function RuleField({ drafts, rule }) {
  const draft = drafts.of(rule);
  const control =
    rule.kind === "choice"
      ? html`<${Select}
          label=${rule.title}
          value=${String(drafts.value(rule))}
          options=${rule.options.map(({ value, title }) => ({ value: String(value), title }))}
          onChange=${(/** @type {string} */ chosen) => drafts.save(rule, rule.options.find(({ value }) => String(value) === chosen)?.value)}
        />`
      : html`<input
          type="number"
          min=${rule.least}
          max=${rule.most}
          step=${rule.whole ? 1 : "any"}
          value=${(draft && draft.savedIn === null ? draft.value : drafts.value(rule)) ?? ""}
          onInput=${(/** @type {Event} */ event) => drafts.edit(rule, typed(event) ? Number(typed(event)) : null)}
          onChange=${() => drafts.settle(rule)}
          onBlur=${() => drafts.settle(rule)}
        />`;
  const isLong = rule.options?.some(({ title }) => title.length > 28);
  return html`<div class=${isLong ? "long-field" : undefined}><${Field} label=${rule.title} hint=${rule.hint}>${control}<//><${Unsaved} drafts=${drafts} setting=${rule} /></div>`;
}

/** @param {{deck: Deck, drafts: Drafts, lang: string, onLang: (lang: string) => void}} props */
function Leaflet({ deck, drafts, lang, onLang }) {
  const changes = drafts.changes(deck.version);
  const { answer, refusal } = useAnswer(() => post(deckPath(deck, "rules/leaflet"), { lang, changes }), [deck.version, lang, JSON.stringify(changes)]);
  const faults = useAnswer(() => get(deckPath(deck, "rules/faults")), [deck.version]);
  /** @type {Drawn[] | undefined} */
  const pages = answer?.pages;
  return html`
    <aside class="stack" aria-label=${_("Preview")} tabindex="0">
      <${Refused} refusal=${refusal} />
      <${Findings} findings=${[...(faults.answer?.findings ?? []), ...(answer?.findings ?? [])]} places=${false} />
      <div class="table-top leaflet">
        <div class="row"><${CardLanguage} deck=${deck} lang=${lang} onChange=${onLang} /><${SaveState} drafts=${drafts} /></div>
        ${!pages && html`<${Card} label="" ratio=${210 / 297} />`}
        ${pages?.map((page) => html`<${Card} drawn=${page} label=${_("The leaflet")} />`)}
      </div>
    </aside>
  `;
}
