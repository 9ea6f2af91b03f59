/** @import { Deck, Game, View } from "../../lib/types.js" */
import { deckPath, get } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { go, link } from "../../lib/route.js";
import { Switch } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Findings, Pending } from "../../ui/states.js";
import { Photos } from "../photos/photos.js";
import { DropAnywhere } from "./drop-anywhere.js";
import { INTAKE_ICONS } from "./icons.js";
import { FromAddress, FromFile, FromLines } from "./sources.js";

const WAYS = [
  {
    name: "photos",
    title: () => _("Photos"),
    hint: () => _("A card for each photo, or for each face in a group photo."),
    Component: Photos,
  },
  {
    name: "file",
    title: () => _("A file"),
    hint: () => _("A spreadsheet or a list that you have already."),
    Component: FromFile,
  },
  {
    name: "lines",
    title: () => _("Pasted lines"),
    hint: () => _("One card on each line, from a message or a document."),
    Component: FromLines,
  },
  { name: "address", title: () => _("A shared sheet"), Component: FromAddress },
];

/** @param {{deck: Deck, path: string[]}} props */
function Intake({ deck, path }) {
  const { answer: takes, refusal } = useAnswer(() => get(deckPath(deck, "intake")), [deck.version]);
  if (!takes) return html`<${Pending} refusal=${refusal}>${_("Reading the deck …")}<//>`;
  const ways = WAYS.filter((way) => way.name !== "photos" || takes.photos);
  const usual = takes.needsNames ? "photos" : "file";
  const chosen = ways.find((way) => way.name === path[0]) ?? ways.find((way) => way.name === usual) ?? ways[0];
  const options = ways.map((way) => ({ value: way.name, title: way.title(), icon: INTAKE_ICONS[way.name] }));
  const choose = (/** @type {string} */ name) => go([deck.key, "add", name], { replace: true });
  return html`
    <div class="stack intake">
      <div><${Switch} label=${_("Add cards from")} value=${chosen.name} options=${options} onChange=${choose} /></div>
      <${Findings} findings=${takes.locked} />
      <${chosen.Component} key=${chosen.name} deck=${deck} takes=${takes} />
    </div>
  `;
}

/** An empty deck points here. @param {{deck: Deck}} props */
const FirstCards = ({ deck }) =>
  !deck.count && html`<a class="button" href=${link(deck.key, "add")}><${Icon} path=${INTAKE_ICONS.tray} />${_("Bring in cards that you have")}</a>`;

/** @type {View} */
export default {
  tabs: [{ name: "add", title: () => _("Bring in"), icon: INTAKE_ICONS.tray, suits: (deck) => !deck.starter, Component: Intake }],
  beginnings: WAYS.flatMap(({ name, title, hint }) => {
    const suits = (/** @type {Game} */ game) => name !== "photos" || game.photos;
    return hint ? [{ name, title, hint, suits, icon: INTAKE_ICONS[name], path: ["add", name] }] : [];
  }),
  cardTools: [FirstCards],
  overlays: [DropAnywhere],
};
