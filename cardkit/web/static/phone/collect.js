import { useState } from "preact/hooks";
import { useAction } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { _, ngettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/store.js";
import { Button, Field, Switch, typed } from "../ui/controls.js";
import { Refused } from "../ui/states.js";
import { ask } from "./line.js";

/** @import { GuestKind } from "../lib/types.js" */

// What is typed outlives a reload.
const DRAFT = `draft:${location.pathname}`;

/** @typedef {{kind: string, text: string}} Written */

/** @param {{screen: {written: Written[], count: number, most: number, kinds: GuestKind[], lang: string}}} props */
export function Collect({ screen: { written, count, most, kinds, lang } }) {
  const [card, setCard] = useState(/** @type {Written} */ (recall(DRAFT) ?? { kind: kinds[0].kind, text: "" }));
  const { run, busy, refusal, clear } = useAction();
  const kindOf = (/** @type {Written} */ one) => kinds.find((each) => each.kind === one.kind) ?? kinds[0];
  const look = (/** @type {Written} */ one) => kindOf(one).has_blanks && "with-blanks";
  const options = kinds.map((each) => ({ value: each.kind, title: each.choice }));

  /** @param {Partial<Written>} changes */
  function change(changes) {
    setCard({ ...card, ...changes });
    remember(DRAFT, { ...card, ...changes });
    clear();
  }

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (await run(() => ask("write", card))) change({ text: "" });
  }

  return html`
    <form class="stack" onSubmit=${send}>
      <${Switch} label=${_("What kind of card?")} value=${card.kind} options=${options} onChange=${(/** @type {string} */ kind) => change({ kind })} />
      <${Field} label=${_("The card's text")} hint=${kindOf(card).hint}>
        <textarea class=${classes("writing", look(card))} lang=${lang} rows="4" maxlength=${most} value=${card.text} onInput=${(/** @type {Event} */ event) => change({ text: typed(event) })} />
      <//>
      <${Refused} refusal=${refusal} />
      <div class="pair">
        ${kindOf(card).has_blanks && html`<${Button} onClick=${() => change({ text: `${card.text.trimEnd()} ___`.trimStart() })}>${_("Add a blank")}<//>`}
        <${Button} type="submit" kind="primary" busy=${busy} disabled=${!card.text.trim()}>${_("Send the card")}<//>
      </div>
    </form>
    <h3 role="status">${count > 0 && ngettext("You have sent {n} card.", "You have sent {n} cards.", count)}</h3>
    <ul class="sent" lang=${lang}>
      ${[...written].reverse().map((each) => html`<li class=${classes(look(each))}>${each.text}</li>`)}
    </ul>
  `;
}
