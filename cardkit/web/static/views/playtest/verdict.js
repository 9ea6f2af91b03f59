/** @import { Deck } from "../../lib/types.js" */
/** @import { Setting } from "../design/types.js" */
/** @import { Cure, PlayTime, Problem, Result } from "./types.js" */
import { deckPath, get, post } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { classes, html } from "../../lib/html.js";
import { _, number } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { Button } from "../../ui/controls.js";
import { Icon, ICONS } from "../../ui/icon.js";
import { Refused } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";

/** @type {Record<string, string>} */
const TONES = { ready: "good", check: "wary", "not-ready": "bad", error: "bad", serious: "bad", warning: "wary", proofreading: "wary", tip: "calm" };

/** @param {{deck: Deck, result: Result, outdated: boolean, onCured: () => void}} props */
export function Verdict({ deck, result, outdated, onCured }) {
  const { readiness, headline, problems, play_time: time, notes } = result.verdict;
  const { run, busy, refusal } = useAction();

  /** @param {Record<string, unknown>} settings */
  async function apply(settings) {
    /** @type {{rules: Setting[], players: Setting}} */
    const form = await get(deckPath(deck, "rules"));
    const named = [...form.rules, form.players].filter(({ key }) => key[1] in settings);
    const changes = named.map(({ key, written }) => ({ key, value: settings[key[1]], seen: written }));
    await post(deckPath(deck, "settings"), { changes });
    toast(_("The rules are changed, and the deck is played again."));
    onCured();
  }

  /** @param {Cure} cure */
  const button = ({ settings }) =>
    !outdated &&
    !deck.starter &&
    Object.keys(settings).length > 0 &&
    html`<${Button} small busy=${busy} onClick=${() => run(() => apply(settings))}>${_("Do it for me")}<//>`;
  const listed = (/** @type {Problem[]} */ some) => some.map((problem) => html`<${ProblemItem} deck=${deck} problem=${problem} button=${button} />`);
  const rest = problems.slice(result.firstProblems);
  return html`
    <section class=${classes("verdict", TONES[readiness], outdated && "outdated")} role="status">
      <${Icon} path=${{ ready: ICONS.check, check: ICONS.alert }[readiness] ?? ICONS.close} />
      <h2>${headline}</h2>
      ${readiness !== "not-ready" && html`<a class="button" href=${link(deck.key, "print")}>${_("Go on to print")}</a>`}
    </section>
    <div class="verdict-parts">
      ${problems.length > 0 &&
      html`
        <section class="panel stack mend">
          <h3>${result.problemsTitle}</h3>
          <ul>${listed(problems.slice(0, result.firstProblems))}</ul>
          <${Refused} refusal=${refusal} />
          ${rest.length > 0 && html`<details><summary>${_("Show the rest")}</summary><ul>${listed(rest)}</ul></details>`}
        </section>
      `}
      <div class="beside">
        ${time && html`<${Time} time=${time} />`}
        ${notes.length > 0 && html`<section class="panel stack"><h3>${_("Good to know")}</h3><ul class="sentences">${notes.map((note) => html`<li>${note}</li>`)}</ul></section>`}
      </div>
    </div>
  `;
}

/** @param {{deck: Deck, problem: Problem, button: (cure: Cure) => unknown}} props */
function ProblemItem({ deck, problem, button }) {
  const { card } = problem;
  const cures = (/** @type {Cure[]} */ some) => html`
    <ul class="cures">
      ${some.map((cure) => html`<li class=${cure.works ? "good" : undefined}><p>${cure.action} <span class="note">${cure.outcome}</span></p>${button(cure)}</li>`)}
    </ul>
  `;
  return html`
    <li class=${TONES[problem.level]}>
      <p><span class="badge">${problem.label}</span> ${card ? html`<a href=${link(deck.key, "cards", "card", card.id)} title=${problem.place}>${card.label || card.id}</a>` : html`<span class="note">${problem.place}</span>`}</p>
      <p>${problem.text} ${problem.more}</p>
      ${problem.cures.map((group) =>
        group.cures[0].works ? html`<strong>${group.title}</strong>${cures(group.cures)}` : html`<details><summary>${group.title}</summary>${cures(group.cures)}</details>`,
      )}
    </li>
  `;
}

/** @param {{time: PlayTime}} props */
function Time({ time }) {
  const longest = Math.max(...time.by_players.map(({ about }) => about), 1);
  return html`
    <section class="panel stack">
      <h3>${_("How long it plays")}</h3>
      <p class="play-time">${time.headline}</p>
      ${time.by_players.length > 1 &&
      html`
        <figure>
          <div class="minutes">
            ${time.by_players.map(({ players, about }) => html`<div><b>${number(about)}</b><i style=${{ height: `${(3 * about) / longest}rem` }} /><span>${players}</span></div>`)}
          </div>
          <figcaption class="note axis">${_("Minutes by number of players")}</figcaption>
        </figure>
      `}
      <p class="note">${time.detail}</p>
    </section>
  `;
}
