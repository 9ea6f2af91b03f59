/** @import { Deck, Finding } from "../../lib/types.js" */
/** @import { Filter } from "./filters.js" */
/** @import { Pile, Review } from "./types.js" */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { deckPath, get } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, language, ngettext } from "../../lib/i18n.js";
import { go } from "../../lib/route.js";
import { loadTheRest, views } from "../../lib/views.js";
import { Button } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Empty, Findings, Pending, Waiting } from "../../ui/states.js";
import { Drawings } from "./drawings.js";
import { Editor } from "./editor/editor.js";
import { NotSaved } from "./editor/not-saved.js";
import { withBareCards } from "./editor/drafts.js";
import { EVERY_CARD, Filters } from "./filters.js";
import { PileOfCards } from "./pile.js";

/** Every card. The path card/KEY or new/TABLE opens the editor above them. @param {{deck: Deck, path: string[]}} props */
export function Gallery({ deck, path }) {
  const [chosen, setChosen] = useState({ ...EVERY_CARD, lang: language.value, side: "front" });
  const [openedIn, setOpenedIn] = useState("");
  const lang = deck.languages.includes(chosen.lang) ? chosen.lang : deck.languages[0];
  const editing = path.length > 0;

  const listing = useAnswer(() => get(deckPath(deck, "cards"), { lang }), [deck.version, lang]);
  const found = useAnswer(() => (chosen.text.trim() ? get(deckPath(deck, "cards/search"), { lang, text: chosen.text }) : null), [deck.version, lang, chosen.text]);
  const drawings = useMemo(() => new Drawings(deck, lang, chosen.side), [lang, chosen.side]);
  const [drawn, setDrawn] = useState(false);
  useEffect(() => (drawings.arrived.value ? setDrawn(true) : drawings.arrived.follow(() => setDrawn(true))), [drawings]);
  const isShown = drawn || listing.answer?.piles.length === 0;
  useEffect(() => void (isShown && loadTheRest()), [isShown]);
  // A card that is opened by a link, as from the playtest, must show why it is marked.
  const [linkedAt] = useState(path[0] === "card" ? deck.version : null);
  const review = useReview(deck, linkedAt === deck.version || (isShown && !editing));

  /** @type {Pile[]} */
  const all = listing.answer?.piles ?? [];
  const sets = useMemo(() => [...new Set(all.flatMap((pile) => pile.cards.map((card) => card.set)))].filter(Boolean), [all]);
  // A pile or a set may be gone since it was chosen.
  const filter = { ...chosen, lang, pile: all.some((pile) => pile.name === chosen.pile) ? chosen.pile : "", set: sets.includes(chosen.set) ? chosen.set : "" };
  const piles = useMemo(() => narrowed(all, filter, found.answer?.keys, review), [all, chosen, found.answer, review]);
  const order = useMemo(() => [...new Set(piles.flatMap((pile) => pile.cards.map((card) => card.key)))].filter(Boolean), [piles]);
  const change = (/** @type {Partial<Filter>} */ part) => {
    setChosen((old) => ({ ...old, ...part }));
    if (!part.lang && !part.side) scrollTo(0, 0);
  };

  if (!listing.answer) return html`<${Pending} refusal=${listing.refusal}>${_("Laying out the cards …")}<//>`;
  const adding = !deck.starter && html`
    ${views.flatMap((view) => view.cardTools ?? []).map((Tool) => html`<${Tool} deck=${deck} />`)}
    <${Button} kind="primary" icon=${ICONS.plus} onClick=${() => go([deck.key, "cards", "new"])}>${_("New card")}<//>
  `;
  const marked = review && Object.keys(review.cards).length;
  return html`
    <div class="gallery stack">
      ${all.length > 0 &&
      html`
        <div class="toolbar row">
          <${Filters} deck=${deck} piles=${all} sets=${sets} marked=${marked} filter=${filter} change=${change} />
          <div class="row push">${adding}</div>
        </div>
      `}
      ${!editing && html`<${NotSaved} deck=${deck} />`}
      ${all.length > 0 && html`<${AboutTheDeck} findings=${review?.deck ?? []} />`}
      ${!all.length &&
      html`
        <${Empty} title=${_("No cards yet")}>
          <p>${_("Write the first card here, or fill in the spreadsheet in {folder}. What you save there shows here at once.", { folder: deck.folder })}</p>
          <div class="row">${adding}</div>
        <//>
      `}
      ${all.length > 0 && !piles.length && html`<${NoneShown} filter=${filter} marked=${marked} showAll=${() => change(EVERY_CARD)} />`}
      ${piles.map(
        (pile) => html`
          <${PileOfCards} key=${pile.name} deck=${deck} pile=${pile} version=${listing.answer.version} drawings=${drawings} review=${review} onOpen=${() => setOpenedIn(pile.name)} />
        `,
      )}
    </div>
    ${editing && html`<${Editor} deck=${deck} path=${path} order=${order} pile=${filter.pile || openedIn} lang=${lang} review=${review} />`}
  `;
}

/** The check of the whole deck is slow, so it waits for the first drawings and rests while one types. @param {Deck} deck @param {boolean} wanted */
function useReview(deck, wanted) {
  const { answer } = useAnswer(() => (wanted ? get(deckPath(deck, "cards/review")).then(withBareCards) : null), [deck.version, wanted]);
  const last = useRef(/** @type {Review | null} */ (null));
  if (answer?.version) last.current = answer;
  return last.current;
}

/** @param {Pile[]} piles @param {Filter} filter @param {string[] | undefined} found @param {Review | null} review */
function narrowed(piles, filter, found, review) {
  const keys = found && new Set(found);
  const fits = (/** @type {Pile["cards"][0]} */ card) =>
    (!keys || keys.has(card.key)) && (!filter.set || card.set === filter.set) && (!filter.marked || Boolean(review?.cards[card.key]));
  return piles
    .filter((pile) => !filter.pile || pile.name === filter.pile)
    .map((pile) => ({ ...pile, cards: pile.cards.filter(fits) }))
    .filter((pile) => pile.cards.length);
}

/** @param {{filter: Filter, marked: number | null, showAll: () => void}} props */
function NoneShown({ filter, marked, showAll }) {
  if (filter.marked && marked === null) return html`<${Waiting}>${_("Checking every card …")}<//>`;
  return html`
    <${Empty} title=${filter.marked && !marked ? _("No card needs a look") : _("No card matches")}>
      <${Button} onClick=${showAll}>${_("Show every card")}<//>
    <//>
  `;
}

/** @param {{findings: Finding[]}} props */
function AboutTheDeck({ findings }) {
  if (!findings.length) return null;
  const tone = findings.some((each) => each.severity === "error") ? "bad" : findings.every((each) => each.advice) ? "calm" : "wary";
  return html`
    <details class="banner about ${tone}">
      <summary>${ngettext("{n} remark on the deck as a whole", "{n} remarks on the deck as a whole", findings.length)}</summary>
      <${Findings} findings=${findings} />
    </details>
  `;
}
