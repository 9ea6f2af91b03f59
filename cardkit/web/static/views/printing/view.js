/** @import { Deck } from "../../lib/types.js" */
/** @import { Answers, Offered } from "./answers.js" */
import { useState } from "preact/hooks";
import { deckPath, get } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { useJob } from "../../lib/job.js";
import { recall, remember } from "../../lib/store.js";
import { useCardLanguage } from "../../ui/card-language.js";
import { JobButton, JobState } from "../../ui/job.js";
import { Banner, Empty, Pending } from "../../ui/states.js";
import { completed, request } from "./answers.js";
import { Files } from "./files.js";
import { Questions } from "./questions.js";

const PRINTER = "M7 9V4h10v5M7 17H4v-6a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v6h-3M7 14h10v6H7z";

/** @param {{deck: Deck}} props */
function Print({ deck }) {
  const work = useJob(deck, "print");
  const { job } = work;
  const [lang] = useCardLanguage(deck);
  const [given, setGiven] = useState(/** @type {Partial<Answers>} */ (recall(`print:${deck.folder}`) ?? {}));
  const asked = useAnswer(() => get(deckPath(deck, "print/questions")), [deck.version, job?.result?.made]);
  /** @type {Offered | null} */
  const offered = asked.answer;
  if (!offered) return html`<${Pending} refusal=${asked.refusal}>${_("Reading the deck …")}<//>`;

  const form = completed(given, offered, deck, lang);
  /** @param {Partial<Answers>} changes */
  function answer(changes) {
    setGiven({ ...given, ...changes });
    remember(`print:${deck.folder}`, { ...given, ...changes });
  }
  const lacksEarlier = form.answers.which === "changed" && !form.answers.since;
  const options = request(form.answers);
  const hasOtherAnswers = Object.entries(options).some(([name, value]) => job?.asked?.[name] !== value);
  return html`
    <div class="printing">
      <${Questions} deck=${deck} offered=${offered} ...${form} answer=${answer} />
      <aside class="stack" aria-label=${_("Files to print")}>
        <${JobButton} work=${work} icon=${PRINTER} disabled=${lacksEarlier} onStart=${() => work.start(options)}>${_("Make the files")}<//>
        ${lacksEarlier && html`<p class="note">${_("First choose the print that you have on paper.")}</p>`}
        <${JobState} deck=${deck} work=${work} stopped=${_("Stopped. No file was changed.")} failed=${_("Mend this first, and then make the files again.")} />
        ${job?.state === "none" &&
        html`<${Empty} title=${_("Your files will be here")}><p>${_("Answer the questions, and make the files. Nothing is sent to a printer until you open a file and print it.")}</p><//>`}
        ${job?.result &&
        html`
          ${job.outdated && html`<${Banner} tone="wary" title=${_("Make the files again: the deck has changed since these were made.")} />`}
          ${!job.outdated && hasOtherAnswers && html`<${Banner} tone="wary" title=${_("Make the files again: these were made with other answers.")} />`}
          <${Files} deck=${deck} result=${job.result} />
        `}
      </aside>
    </div>
  `;
}

/** @type {import("../../lib/types.js").View} */
export default { tabs: [{ name: "print", title: () => _("Print"), icon: PRINTER, Component: Print }] };
