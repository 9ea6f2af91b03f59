import { Store } from "./store.js";

/** @typedef {Record<string, string | number>} Values */

/** The language of the page, which need not be the cards'. */
export const language = new Store("");
export const LANGUAGES = { da: "Dansk", sv: "Svenska", en: "English" };

/** @type {Record<string, string | string[]>} */
let messages = {};

/** @param {string} lang @param {typeof messages} translated */
export function setMessages(lang, translated) {
  messages = translated;
  document.documentElement.lang = lang;
  language.set(lang);
}

/** @param {string} message @param {Values} [values]  For its {names}. */
export function _(message, values) {
  const found = messages[message];
  return fill(typeof found === "string" ? found : message, values);
}

/** {n} is the count. @param {string} one @param {string} many @param {number} n @param {Values} [values] */
export function ngettext(one, many, n, values) {
  const found = messages[one];
  return fill((Array.isArray(found) ? found : [one, many])[n === 1 ? 0 : 1], { n, ...values });
}

/** @param {number} value */
export function number(value, decimals = 0) {
  const locale = { da: "da", sv: "sv" }[language.value] ?? "en-GB";
  return value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** With a capital, as on a button. @param {string} lang */
export function languageName(lang) {
  const name = { da: _("Danish"), sv: _("Swedish"), en: _("English") }[lang] ?? lang;
  return capitalised(name);
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text @param {Values} [values] */
function fill(text, values = {}) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? number(value) : value;
  });
}
