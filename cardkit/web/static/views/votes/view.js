/** @import { Deck, Finding } from "../../lib/types.js" */
/** @import { Act } from "./lines.js" */
import { useState } from "preact/hooks";
import { deckPath, get, post } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { toastWithUndo } from "../../shell/undo.js";
import { Empty, Findings, Pending, Refused } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { Guests } from "./guests.js";
import { Aside, Decisions, Marks } from "./lists.js";

const ICON = "M4 11h4v9H4zM8 11l4-7c2 0 2.5 1.5 2 3l-.6 3H18a2 2 0 0 1 2 2.4l-1.2 6A2 2 0 0 1 16.8 20H8";

/** @param {{deck: Deck}} props */
function Votes({ deck }) {
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "votes")), [deck.key, deck.version]);
  const action = useAction();
  const [warnings, setWarnings] = useState(/** @type {Finding[]} */ ([]));

  /** @type {Act} */
  const act = (route, values, said) =>
    action.run(async () => {
      const { count, findings, version } = await post(deckPath(deck, `votes/${route}`), values);
      setWarnings(findings ?? []);
      if (said && count) toastWithUndo(deck, { version }, said(count), () => setWarnings([]));
      else if (said) toast(said(count));
    });

  if (!answer) return html`<${Pending} refusal=${refusal}>${_("Counting the votes …")}<//>`;
  return html`
    <div class="votes stack">
      <div class="alerts stack"><${Refused} refusal=${action.refusal ?? refusal} /><${Findings} findings=${warnings} /></div>
      <${Guests} deck=${deck} cards=${answer.collected} kinds=${answer.kinds} act=${act} />
      ${answer.headline ? html`<${Decisions} votes=${answer} act=${act} />` : html`<${NoVotes} deck=${deck} />`}
      <${Marks} marks=${answer.marks} act=${act} />
      <${Aside} cards=${answer.aside} act=${act} />
      ${answer.pace && html`<section class="panel"><h2>${_("How long a round takes")}</h2><p>${answer.pace}</p></section>`}
      ${answer.findings.length > 0 &&
      html`
        <details class="panel" open=${answer.findings.length < 4}>
          <summary>${_("Faults in the logs")} <span class="badge wary">${answer.findings.length}</span></summary>
          <${Findings} findings=${answer.findings} />
        </details>
      `}
    </div>
  `;
}

/** @param {{deck: Deck}} props */
function NoVotes({ deck }) {
  return html`
    <${Empty} title=${_("Which cards are any good? Only people can say.")}>
      <p>${deck.starter ? _("Make a deck of your own, and then let friends play or vote.") : _("Play with friends, and every round that a person judges is counted here. A poll is much quicker.")}</p>
      ${!deck.starter &&
      html`
        <div class="row">
          <a class="button primary" href=${link(deck.key, "phones", "poll")}>${_("Let friends vote on their phones")}</a>
          <a class="button" href=${link(deck.key, "phones", "collect")}>${_("Let guests write cards")}</a>
        </div>
      `}
    <//>
  `;
}

/** @type {import("../../lib/types.js").View} */
export default {
  tabs: [{ name: "votes", title: () => _("Votes"), icon: ICON, suits: (deck) => deck.hasVotes, Component: Votes }],
};
