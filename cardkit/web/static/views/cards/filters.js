/** @import { Deck } from "../../lib/types.js" */
/** @import { Pile } from "./types.js" */
import { html } from "../../lib/html.js";
import { _, number } from "../../lib/i18n.js";
import { CardLanguage } from "../../ui/card-language.js";
import { SideSwitch } from "../../ui/card.js";
import { Check, Select, typed } from "../../ui/controls.js";
import { Icon, ICONS } from "../../ui/icon.js";

export const EVERY_CARD = { text: "", pile: "", set: "", marked: false };

/** @typedef {typeof EVERY_CARD & {lang: string, side: string}} Filter */

/**
 * `marked` is how many cards need a look, or null while that is being found out.
 * @param {{deck: Deck, piles: Pile[], sets: string[], marked: number | null, filter: Filter, change: (part: Partial<Filter>) => void}} props
 */
export function Filters({ deck, piles, sets, marked, filter, change }) {
  const pileOptions = [{ value: "", title: _("All piles") }, ...piles.map((pile) => ({ value: pile.name, title: pile.title }))];
  const setOptions = [{ value: "", title: _("All sets") }, ...sets.map((value) => ({ value, title: value }))];
  return html`
    <label class="search">
      <${Icon} path=${ICONS.search} />
      <input type="search" maxlength="200" aria-label=${_("Search")} placeholder=${_("Search")} value=${filter.text} onInput=${(/** @type {Event} */ event) => change({ text: typed(event) })} />
    </label>
    ${piles.length > 1 && html`<${Select} label=${_("Pile")} value=${filter.pile} options=${pileOptions} onChange=${(/** @type {string} */ pile) => change({ pile })} />`}
    ${sets.length > 0 && html`<${Select} label=${_("Set")} value=${filter.set} options=${setOptions} onChange=${(/** @type {string} */ set) => change({ set })} />`}
    <${CardLanguage} deck=${deck} lang=${filter.lang} onChange=${(/** @type {string} */ lang) => change({ lang })} />
    <${SideSwitch} value=${filter.side} onChange=${(/** @type {string} */ side) => change({ side })} />
    <${Check} checked=${filter.marked} onChange=${(/** @type {boolean} */ on) => change({ marked: on })}>
      ${_("Needs a look")} <span class="badge ${marked ? "wary" : ""}">${marked === null ? "…" : number(marked)}</span>
    <//>
  `;
}
