/** @import { Deck } from "../../lib/types.js" */
import { useState } from "preact/hooks";
import { deckPath, get, post } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, languageName } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/store.js";
import { Avatar, MAX_NAME } from "../../table/parts.js";
import { useCardLanguage } from "../../ui/card-language.js";
import { Button, LabelledSwitch, typed } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { WayToMend } from "../../ui/job.js";
import { Refused } from "../../ui/states.js";

const USUAL_PLAYERS = 4;

/** Who plays. One press of the button will do. @param {{deck: Deck, onBegun: () => void}} props */
export function Setup({ deck, onBegun }) {
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "play/choices")), [deck.version]);
  const [typedNames, setNames] = useState(/** @type {string[]} */ ([recall("player") ?? ""]));
  const [wanted, setWanted] = useState(USUAL_PLAYERS);
  const [level, setLevel] = useState("normal");
  const [lang, setLang] = useCardLanguage(deck);
  const action = useAction();
  if (refusal) return html`<${Refused} refusal=${refusal} /><${WayToMend} deck=${deck} findings=${refusal.findings} />`;
  if (!answer) return null;

  /** @type {{players: number, seats: number}[]} */
  const counts = answer.counts;
  // With no count that can be played, the button tells why.
  const { players, seats } = counts.filter((each) => each.players <= wanted).at(-1) ?? counts[0] ?? { players: 0, seats: 1 };
  const names = typedNames.slice(0, seats);

  /** @param {Event} event */
  function begin(event) {
    event.preventDefault();
    remember("player", names[0]);
    const table = { players, names, lang, bots: answer.bots[level], pace: recall("pace") };
    action.run(() => post(deckPath(deck, "play/begin"), table).then(onBegun));
  }

  /** @param {string} label @param {string} value @param {string[][]} options @param {(value: string) => void} onChange */
  const choice = (label, value, options, onChange) =>
    options.length > 1 &&
    html`<${LabelledSwitch} label=${label} value=${value} options=${options.map(([value, title]) => ({ value, title }))} onChange=${onChange} />`;

  return html`
    <form class="panel stack play-setup" onSubmit=${begin}>
      <div>
        <h2>${_("Play it before you print it")}</h2>
        <p class="note">${_("Play with the deck's own cards. Bots take the empty seats.")}</p>
      </div>
      ${choice(_("Players"), String(players), counts.map((each) => [String(each.players), String(each.players)]), (value) => setWanted(Number(value)))}
      <div class="people">
        <span class="label">${_("At this screen")}</span>
        ${names.map((name, index) => {
          const unnamed = _("Player {number}", { number: index + 1 });
          const rename = (/** @type {Event} */ event) => setNames(names.map((old, n) => (n === index ? typed(event) : old)));
          return html`
            <div class="row">
              <${Avatar} player=${{ seat: index + 1, name: name.trim() || unnamed }} />
              <input aria-label=${unnamed} placeholder=${unnamed} maxlength=${MAX_NAME} value=${name} onInput=${rename} />
              ${names.length > 1 &&
              html`<${Button} kind="quiet" icon=${ICONS.close} label=${_("Remove")} onClick=${() => setNames(names.filter((_name, n) => n !== index))} />`}
            </div>
          `;
        })}
        ${names.length < seats && html`<${Button} kind="quiet" icon=${ICONS.plus} onClick=${() => setNames([...names, ""])}>${_("One more person")}<//>`}
      </div>
      <div class="row">
        ${names.length < seats && choice(_("The bots"), level, [["easy", _("Easy")], ["normal", _("Normal")]], setLevel)}
        ${choice(_("The language of the cards"), lang, deck.languages.map((each) => [each, languageName(each)]), setLang)}
      </div>
      <${Refused} refusal=${action.refusal} />
      <${Button} kind="primary" type="submit" busy=${action.busy}>${_("Deal the cards")}<//>
      ${answer.notice && html`<p class="note">${answer.notice}</p>`}
    </form>
  `;
}
