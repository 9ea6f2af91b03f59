import { useState } from "preact/hooks";
import { useAction } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { MAX_NAME } from "../table/parts.js";
import { Button, Field, typed } from "../ui/controls.js";
import { Refused } from "../ui/states.js";
import { ask } from "./line.js";

/** The way in. Only a game needs a name. @param {{screen: {purpose: string}}} props */
export function Join({ screen }) {
  const [name, setName] = useState("");
  const { run, busy, refusal } = useAction();
  const isGame = screen.purpose === "game";
  const [title, text] = {
    poll: [_("Which cards are any good?"), _("You are shown a few answers at a time. Pick the best and the worst, for as long as you like. Nobody is told what you picked.")],
    collect: [_("Write a card for the deck"), _("The host reads the cards and chooses among them. Your name is not saved.")],
  }[screen.purpose] ?? [_("Join the game"), _("Your cards stay on your phone. The host's screen is the table.")];

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    run(() => ask("join", { name }));
  }

  return html`
    <form class="stack welcome" onSubmit=${join}>
      <h1>${title}</h1>
      <p>${text}</p>
      ${isGame &&
      html`
        <${Field} label=${_("Your name")}>
          <input value=${name} maxlength=${MAX_NAME} autocomplete="given-name" enterkeyhint="go" required onInput=${(/** @type {Event} */ event) => setName(typed(event))} />
        <//>
      `}
      <${Refused} refusal=${refusal} />
      <${Button} type="submit" kind="primary" busy=${busy}>${isGame ? _("Join") : _("Begin")}<//>
    </form>
  `;
}
