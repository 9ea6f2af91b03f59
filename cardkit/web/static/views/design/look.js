/** @import { Deck } from "../../lib/types.js" */
/** @import { LookForm, Preview, Sample } from "./types.js" */
import { useState } from "preact/hooks";
import { deckPath, post } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { link } from "../../lib/route.js";
import { CardLanguage, useCardLanguage } from "../../ui/card-language.js";
import { Empty, Pending } from "../../ui/states.js";
import { BoxEditor } from "./box-editor.js";
import { Colours } from "./colours.js";
import { Flag, Section } from "./controls.js";
import { useDrafts } from "./drafts.js";
import { Lettering, Logo } from "./files.js";
import { Layouts } from "./layouts.js";
import { BothSides, Faults, SampleChooser } from "./preview.js";
import { Size } from "./size.js";

/** The look's settings beside a card. The path boxes/SIDE moves that side's boxes. @param {{deck: Deck, path: string[]}} props */
export function Look({ deck, path }) {
  const drafts = useDrafts(deck);
  const [lang, setLang] = useCardLanguage(deck);
  const [place, setPlace] = useState({ pile: "", at: 0 });
  const asked = useAnswer(() => post(deckPath(deck, "look"), { lang, pile: place.pile }), [deck.version, lang, place.pile]);
  /** @type {LookForm | null} */
  const form = asked.answer;
  /** @type {Sample} */
  const sample = { lang, ...place };
  const changes = drafts.changes(deck.version);
  const drawing = useAnswer(
    () => post(deckPath(deck, "look/preview"), { ...sample, changes }).then((answer) => ({ ...answer, sample })),
    [deck.version, JSON.stringify([sample, changes])],
  );
  /** @type {Preview | null} */
  const preview = drawing.answer;

  if (!form) return html`<${Pending} refusal=${asked.refusal}>${_("Drawing the cards …")}<//>`;
  if (!form.piles.length) {
    return html`
      <${Empty} title=${_("Write a card first, to try the look on.")}>
        <a class="button primary" href=${link(deck.key, "cards")}>${_("Go to the cards")}</a>
      <//>
    `;
  }
  const chooser = html`
    <${SampleChooser} form=${form} place=${place} onChange=${setPlace}>
      <${CardLanguage} deck=${deck} lang=${lang} onChange=${setLang} />
    <//>
  `;
  const faults = html`<${Faults} deck=${deck} lang=${lang} preview=${preview} refusal=${drawing.refusal} onShow=${setPlace} />`;
  const parts = { deck, drafts, form, sample, preview };
  if (path[0] === "boxes") {
    return html`<${BoxEditor} ...${parts} side=${path[1] === "back" ? "back" : "front"} chooser=${chooser} faults=${faults} />`;
  }
  return html`
    <div class="design">
      <fieldset class="stack" disabled=${deck.starter}>
        <${Layouts} ...${parts} side="front" />
        <${Layouts} ...${parts} side="back" />
        <${Colours} ...${parts} />
        <${Size} ...${parts} />
        <${Lettering} ...${parts} />
        <${Logo} ...${parts} />
        <${Section} title=${_("Details")}>
          <div>${form.flags.map((setting) => html`<${Flag} key=${setting.key[1]} drafts=${drafts} setting=${setting} />`)}</div>
        <//>
      </fieldset>
      <aside class="stack" aria-label=${_("Preview")}>
        <div class="table-top">${chooser}<${BothSides} drafts=${drafts} preview=${preview} /></div>
        ${faults}
      </aside>
    </div>
  `;
}
