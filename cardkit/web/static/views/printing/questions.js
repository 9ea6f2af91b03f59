/** @import { Deck } from "../../lib/types.js" */
/** @import { Answers, Offered, Preset } from "./answers.js" */
import { html } from "../../lib/html.js";
import { _, languageName } from "../../lib/i18n.js";
import { languageOptions } from "../../ui/card-language.js";
import { Check, Choices, Field, SelectField, typed } from "../../ui/controls.js";
import { matching, nameOf, request } from "./answers.js";
import { Offset } from "./offset.js";

const places = () => [
  { value: "home", title: _("At home"), hint: _("Sheets to cut out."), icon: "M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5" },
  { value: "shop", title: _("At a print shop"), hint: _("Files to order from."), icon: "M4 9l1.5-5h13L20 9a2.6 2.6 0 0 1-5.3 0 2.6 2.6 0 0 1-5.4 0A2.6 2.6 0 0 1 4 9M6 12v8h12v-8" },
  { value: "screen", title: _("For a screen"), hint: _("No paper at all."), icon: "M4 5h16v11H4zM9 20h6M12 16v4" },
];
const sides = () => [
  { value: "both", title: _("Both sides"), hint: _("My printer turns the sheet.") },
  { value: "separate", title: _("One side at a time"), hint: _("I turn the sheets myself.") },
  { value: "fold", title: _("One side, folded"), hint: _("I fold and glue the backs on.") },
  { value: "none", title: _("Only the fronts"), hint: _("The cards get no backs.") },
];
const amounts = () => [
  { value: "all", title: _("Everything"), hint: _("All the cards, and the rules.") },
  { value: "changed", title: _("Only what has changed"), hint: _("Since an earlier print.") },
  { value: "set", title: _("One set"), hint: _("Only the cards in it.") },
];

/**
 * @param {{deck: Deck, offered: Offered, answers: Answers, choices: Preset[], sidesOffered: string[], whichOffered: string[],
 *   answer: (changes: Partial<Answers>) => void}} props
 */
export function Questions({ deck, offered, answers, choices, sidesOffered, whichOffered, answer }) {
  /** What ties a control to one answer. @param {keyof Answers} name */
  const bound = (name) => ({ value: answers[name], checked: answers[name], onChange: (/** @type {unknown} */ value) => answer({ [name]: value }) });
  const typing = (/** @type {keyof Answers} */ name) => ({ value: answers[name], onInput: (/** @type {Event} */ event) => answer({ [name]: typed(event) }) });
  const select = (/** @type {string} */ label, /** @type {object} */ props, hint = "") => html`<${SelectField} label=${label} hint=${hint} ...${props} />`;
  const { earlier, sets } = offered;
  const prints = earlier.map((each) => ({ value: nameOf(each), title: `${each.code} · ${each.when} · ${languageName(each.lang)}` }));
  const onSince = (/** @type {string} */ name) => answer(matching(earlier.find((each) => nameOf(each) === name), answers));
  const onWhich = (/** @type {string} */ which) => answer({ which, since: "", ...matching(which === "changed" && !earlier[1] ? earlier[0] : undefined, answers) });
  const languages = [...languageOptions(deck.languages), { value: "", title: _("All the languages") }];
  const { preset, backs } = request(answers);
  return html`
    <div class="stack">
      <section class="panel stack">
        <${Choices} label=${_("Where will you print?")} options=${places()} ...${bound("where")} />
        ${answers.where === "home"
          ? select(_("Paper"), { options: choices, ...bound("preset") })
          : html`<${Choices} label=${answers.where === "shop" ? _("Which shop?") : _("What do you need?")} options=${choices} ...${bound("preset")} />`}
      </section>
      ${sidesOffered.length > 0 &&
      html`
        <section class="panel stack">
          <${Choices} label=${_("One side or two?")} options=${sides().filter(({ value }) => sidesOffered.includes(value))} ...${bound("sides")} />
          ${["both", "separate"].includes(answers.sides) &&
          html`
            <details>
              <summary>${_("Do the backs come out crooked or upside down?")}</summary>
              <div class="stack">
                ${answers.sides === "both" && html`<${Check} ...${bound("shortEdge")}>${_("My printer turns the sheet over its short edge")}<//>`}
                <${Offset} key=${preset + backs} deck=${deck} printer=${{ preset, backs: backs === "short-edge" ? backs : "long-edge" }} />
              </div>
            </details>
          `}
        </section>
      `}
      <section class="panel stack">
        <${Choices} label=${_("Which cards?")} value=${answers.which} options=${amounts().filter(({ value }) => whichOffered.includes(value))} onChange=${onWhich} />
        ${!earlier.length && html`<p class="note">${_("After your first print, you can print only what has changed since.")}</p>`}
        ${answers.which === "changed" &&
        select(
          _("The print that you have on paper"),
          { value: answers.since, options: answers.since ? prints : [{ value: "", title: _("Choose one …") }, ...prints], onChange: onSince },
          _("Its code stands at the edge of each sheet."),
        )}
        ${answers.which === "set" && select(_("Set"), { options: sets.map((value) => ({ value, title: value })), ...bound("set") })}
        ${deck.languages.length > 1 && answers.which !== "changed" && select(_("The cards’ language"), { options: languages, ...bound("lang") })}
      </section>
      <section class="panel extras">
        <h3>${_("Anything else?")}</h3>
        ${answers.where === "home" && html`<${Check} ...${bound("inkSaver")}>${_("Save ink: leave out large areas of colour")}<//>`}
        ${answers.where !== "screen" && html`<${Check} ...${bound("box")}>${_("A box to fold, which fits the cards")}<//>`}
        ${answers.box &&
        html`<${Field} label=${_("One card's thickness in mm")} hint=${_("Measure a pile of ten, and divide by ten.")}>
          <input type="number" min="0.05" step="0.01" ...${typing("thickness")} />
        <//>`}
        <${Field} label=${_("Blank cards of each kind, to write on")}><input type="number" min="0" ...${typing("blanks")} /><//>
      </section>
    </div>
  `;
}
