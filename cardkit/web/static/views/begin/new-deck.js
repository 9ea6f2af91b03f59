/** @import { Game } from "../../lib/types.js" */
import { useState } from "preact/hooks";
import { get, post } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, language, languageName, LANGUAGES } from "../../lib/i18n.js";
import { go } from "../../lib/route.js";
import { views } from "../../lib/views.js";
import { languageOptions } from "../../ui/card-language.js";
import { Button, Choices, Field, LabelledSwitch, typed } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Pending, Refused } from "../../ui/states.js";
import { Fan } from "./fan.js";

const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";

/** @param {{home: string}} props */
export function NewDeck({ home }) {
  const { answer, refusal } = useAnswer(() => get("games"), []);
  const [form, setForm] = useState({ game: "", way: "", title: "", lang: /** @type {string | null} */ (null) });
  const making = useAction();
  if (!answer) return html`<${Pending} refusal=${refusal}>${_("Laying out the games …")}<//>`;

  /** @type {Game[]} */
  const games = answer.games;
  const game = games.find((each) => each.name === form.game) ?? games[0];
  const lang = form.lang ?? (game.written.includes(language.value) ? language.value : game.languages[0]);
  const hasStarter = !lang || game.written.includes(lang);
  const added = views.flatMap((view) => view.beginnings ?? []).filter((each) => each.suits?.(game) ?? true);
  const ways = [
    { value: "starter", icon: ICONS.cards, title: _("The starter deck"), hint: _("{n} finished cards to change and add to.", { n: game.count }) },
    { value: "empty", icon: PENCIL, title: _("No cards"), hint: _("Write your own, one after another.") },
    ...added.map((each) => ({ value: each.name, icon: each.icon, title: each.title(), hint: each.hint() })),
  ].slice(hasStarter ? 0 : 1);
  const way = (ways.find((each) => each.value === form.way) ?? ways[0]).value;
  const languages = [
    ...languageOptions(Object.keys(LANGUAGES)),
    { value: "", title: game.languages.map(languageName).join(" + ") },
  ];
  const set = (/** @type {string} */ name) => (/** @type {string} */ value) => setForm((old) => ({ ...old, [name]: value }));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    making.run(async () => {
      const { key } = await post("decks", { game: game.name, lang, title: form.title, empty: way !== "starter" });
      go([key, ...(added.find((each) => each.name === way)?.path ?? [])]);
    });
  }

  const options = games.map((each) => ({ value: each.name, title: each.title, hint: each.about, picture: html`<${Fan} cards=${each.fan} />` }));
  return html`
    <form class="new-deck" onSubmit=${submit}>
      <${Choices} label=${_("Which game?")} value=${game.name} options=${options} onChange=${set("game")} />
      <${LabelledSwitch} label=${_("Which language are the cards in?")} value=${lang} options=${languages} onChange=${set("lang")} />
      <${Choices} label=${_("What do you begin with?")} value=${way} options=${ways} onChange=${set("way")} />
      <div class="row last">
        <${Field} label=${_("What is it called?")}>
          <input maxlength="60" value=${form.title} placeholder=${_("Such as: Grandma turns 80")} onInput=${(/** @type {Event} */ event) => set("title")(typed(event))} />
        <//>
        <${Button} type="submit" kind="primary" busy=${making.busy}>${_("Make the deck")}<//>
      </div>
      <${Refused} refusal=${making.refusal} />
      <p class="note">${_("It is saved on this computer, in the folder “decks” in {folder}.", { folder: home })}</p>
    </form>
  `;
}
