/** @import { Deck } from "../../lib/types.js" */
import { useState } from "preact/hooks";
import { html } from "../../lib/html.js";
import { _, number } from "../../lib/i18n.js";
import { useJob } from "../../lib/job.js";
import { CardLanguage, useCardLanguage } from "../../ui/card-language.js";
import { SelectField } from "../../ui/controls.js";
import { JobButton, JobState } from "../../ui/job.js";
import { Banner, Empty } from "../../ui/states.js";
import { Details } from "./details.js";
import { Verdict } from "./verdict.js";

const DIE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1M15.5 8.5v.1M8.5 15.5v.1";

/** @param {{deck: Deck}} props */
function Playtest({ deck }) {
  const work = useJob(deck, "playtest");
  const [lang, setLang] = useCardLanguage(deck);
  const [games, setGames] = useState("10000");
  const start = () => work.start({ games: Number(games), lang });
  const { job } = work;
  const amounts = Object.entries({ 1000: _("a quick look"), 10000: _("the usual"), 100000: _("thorough") });
  const options = amounts.map(([value, title]) => ({ value, title: `${number(Number(value))} · ${title}` }));
  return html`
    <div class="stack playtest">
      <div class="row asking">
        <${JobButton} work=${work} icon=${DIE} onStart=${start}>${job?.result ? _("Playtest again") : _("Start the playtest")}<//>
        <${SelectField} label=${_("Games for each number of players")} value=${games} options=${options} onChange=${setGames} />
        <div class="push"><${CardLanguage} deck=${deck} lang=${lang} onChange=${setLang} /></div>
      </div>
      <${JobState} deck=${deck} work=${work} stopped=${_("The playtest is stopped. Start it again when you like.")} failed=${_("Mend this first, and then playtest again.")} />
      ${job?.state === "none" &&
      html`
        <${Empty} title=${_("Does the game work?")}>
          <p>${_("Start the playtest, and the computer plays your deck thousands of times. You learn whether the cards last, how long a game takes and what to mend first. It cannot tell what is funny.")}</p>
        <//>
      `}
      ${job?.result &&
      html`
        ${job.outdated && html`<${Banner} tone="wary" title=${_("Playtest again: the deck has changed since this verdict.")} />`}
        <${Verdict} deck=${deck} result=${job.result} outdated=${job.outdated} onCured=${start} />
        <${Details} deck=${deck} result=${job.result} />
      `}
    </div>
  `;
}

/** @type {import("../../lib/types.js").View} */
export default {
  tabs: [{ name: "playtest", title: () => _("Playtest"), icon: DIE, suits: (deck) => deck.hasRules, Component: Playtest }],
};
