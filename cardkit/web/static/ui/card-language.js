/** @import { Deck } from "../lib/types.js" */
import { useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { _, language, languageName } from "../lib/i18n.js";
import { Switch } from "./controls.js";

/** One of the deck's languages: the page's own, until another is chosen.
 * @param {Deck} deck @returns {[string, (lang: string) => void]} */
export function useCardLanguage(deck) {
  const [chosen, choose] = useState("");
  return [[chosen, language.value].find((lang) => deck.languages.includes(lang)) ?? deck.languages[0], choose];
}

/** @param {string[]} languages */
export const languageOptions = (languages) => languages.map((value) => ({ value, title: languageName(value) }));

/** @param {{deck: Deck, lang: string, onChange: (lang: string) => void}} props */
export function CardLanguage({ deck, lang, onChange }) {
  const options = languageOptions(deck.languages);
  return options.length > 1 && html`<${Switch} label=${_("The cards’ language")} value=${lang} options=${options} onChange=${onChange} />`;
}
