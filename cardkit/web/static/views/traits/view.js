/** @import { Deck, Drawn, View } from "../../lib/types.js" */
/** @import { Sheet } from "./types.js" */
import { useMemo, useState } from "preact/hooks";
import { deckPath, get } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { go, link } from "../../lib/route.js";
import { Empty, Pending } from "../../ui/states.js";
import { Filling } from "./filling.js";
import { Lookalikes } from "./lookalikes.js";
import { TraitList } from "./trait-list.js";

/** @param {{deck: Deck, path: string[]}} props */
function Traits({ deck, path }) {
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "traits")), [deck.version]);
  // Asked for apart, since they take longer than a click should.
  const pictures = useAnswer(() => get(deckPath(deck, "traits/faces")), [deck.version]);
  const [onlyAlike, setOnlyAlike] = useState(false);
  /** @type {Sheet | null} */
  const sheet = answer;
  /** @type {Map<string, Drawn>} */
  const faces = new Map(Object.entries(pictures.answer?.faces ?? {}));
  // Those who were alike when the trait was chosen: nobody vanishes from under the pointer.
  const alike = useMemo(() => new Set(onlyAlike ? sheet?.lookalikes.flat().map((each) => each.id) : []), [onlyAlike, path[0]]);
  if (!sheet) return html`<${Pending} refusal=${refusal}>${_("Reading the deck …")}<//>`;
  if (!sheet.cards.length) {
    return html`
      <${Empty} title=${_("There is nobody here yet")}>
        <p>${_("Add the people first. Then you fill in each trait by clicking everyone who has it.")}</p>
        <div class="row">
          <a class="button primary" href=${link(deck.key, "add", "photos")}>${_("Add photos")}</a>
          <a class="button" href=${link(deck.key, "add", "lines")}>${_("Paste a list of names")}</a>
        </div>
      <//>
    `;
  }
  const trait = sheet.traits.find((each) => each.header === path[0]) ?? sheet.traits[0];
  const choose = (/** @type {string} */ header) => go([deck.key, "traits", header], { replace: true });
  const cards = alike.size && sheet.lookalikes.length ? sheet.cards.filter((card) => alike.has(card.id)) : sheet.cards;
  return html`
    <div class="traits">
      <${TraitList} deck=${deck} sheet=${sheet} chosen=${trait} onChoose=${choose} />
      ${trait
        ? html`<${Filling} key=${trait.header} deck=${deck} version=${sheet.version} trait=${trait} cards=${cards} faces=${faces} />`
        : html`<${Empty} title=${_("Add the first trait")}><p>${_("A trait is something to ask about, such as glasses, or who has a dog.")}</p><//>`}
      <${Lookalikes} deck=${deck} sheet=${sheet} faces=${faces} only=${onlyAlike} onOnly=${setOnlyAlike} />
    </div>
  `;
}

const GLASSES = "M2.5 14a4 4 0 1 0 8 0 4 4 0 1 0-8 0M13.5 14a4 4 0 1 0 8 0 4 4 0 1 0-8 0M10.5 13.5q1.5-1.5 3 0M2.5 13.5 5 6M21.5 13.5 19 6";

/** @type {View} */
export default {
  tabs: [{ name: "traits", title: () => _("Traits"), icon: GLASSES, suits: (deck) => deck.hasTraits && !deck.starter, Component: Traits }],
};
