/** @import { Deck } from "../../lib/types.js" */
import { useState } from "preact/hooks";
import { deckPath, get, post } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { languageOptions, useCardLanguage } from "../../ui/card-language.js";
import { Button, Choices, LabelledSwitch, SelectField } from "../../ui/controls.js";
import { Refused } from "../../ui/states.js";

/** What to invite the phones to. Nothing is on the network until the button is pressed. @param {{deck: Deck, wish?: string}} props */
export function Opening({ deck, wish }) {
  const { answer, refusal } = useAnswer(() => get(deckPath(deck, "phones")), [deck.version]);
  const [chosen, setPurpose] = useState(wish);
  const [address, setAddress] = useState("");
  const [lang, setLang] = useCardLanguage(deck);
  const action = useAction();
  if (!answer) return html`<${Refused} refusal=${refusal} />`;

  const purpose = answer.purposes.includes(chosen) ? chosen : "game";
  const purposes = [
    { value: "game", title: _("Play together"), hint: _("Each has their cards on their phone, and this screen is the table.") },
    { value: "poll", title: _("Vote on the cards"), hint: _("The quickest way to learn which answers are any good.") },
    { value: "collect", title: _("Write new cards"), hint: _("They wait here until you accept them.") },
  ].filter((each) => answer.purposes.includes(each.value));
  const languages = languageOptions(deck.languages);
  const addresses = answer.addresses.map((/** @type {string} */ value) => ({ value, title: value }));
  const open = () => action.run(() => post(deckPath(deck, "phones"), { purpose, lang, address }));

  return html`
    <section class="panel stack phones-opening">
      <div>
        <h2>${_("Invite friends on their phones")}</h2>
        <p class="note">${_("They scan a QR code, and have nothing to install. They must be on the same Wi-Fi as this computer.")}</p>
      </div>
      ${purposes.length > 1 && html`<${Choices} label=${_("What for?")} value=${purpose} options=${purposes} onChange=${setPurpose} />`}
      ${languages.length > 1 &&
      html`<${LabelledSwitch} label=${_("The language of the cards")} value=${lang} options=${languages} onChange=${setLang} />`}
      ${addresses.length > 1 &&
      html`<${SelectField} label=${_("This computer's address")} hint=${_("If the phones cannot open the table, close it and try another.")} value=${address || addresses[0].value} options=${addresses} onChange=${setAddress} />`}
      <${Refused} refusal=${action.refusal} />
      <${Button} kind="primary" busy=${action.busy} onClick=${open}>${_("Open the table")}<//>
      <p class="note">${_("Do this only on a network that you trust, such as at home. What is sent is not encrypted.")}</p>
    </section>
  `;
}
