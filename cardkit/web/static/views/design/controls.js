/** @import { Children } from "../../lib/types.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Setting } from "./types.js" */
import { deckPath, upload } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { Button, Check } from "../../ui/controls.js";
import { FileButton } from "../../ui/file-button.js";
import { Icon, ICONS } from "../../ui/icon.js";
import { Findings, Refused } from "../../ui/states.js";

/** @typedef {{drafts: Drafts, setting: Setting}} Bound */

/** @param {{title: string, children: Children}} props */
export const Section = ({ title, children }) => html`<section class="panel stack"><h2>${title}</h2>${children}</section>`;

/** Why a setting is not saved, and what can be done about it. @param {Bound} props */
export function Unsaved({ drafts, setting }) {
  const refused = drafts.of(setting)?.refused;
  if (!refused) return null;
  const left = { severity: "warning", code: "unsaved", message: _("This change from last time has not been saved.") };
  const [first] = refused;
  const isConflict = first?.code === "edit-conflict" && "now" in first;
  return html`
    <div class="unsaved" role="alert">
      <${Findings} findings=${first ? refused : [left]} places=${false} />
      <div class="row">
        ${isConflict && html`<${Button} small onClick=${() => drafts.insist(setting, first.now)}>${_("Keep mine")}<//>`}
        ${(!first || ["stopped", "file-error", "deck-busy", "changed-meanwhile"].includes(first.code)) &&
        html`<${Button} small onClick=${() => drafts.commit(setting)}>${_("Save it now")}<//>`}
        <${Button} small onClick=${() => drafts.discard(setting)}>${_("Keep what the file has")}<//>
      </div>
    </div>
  `;
}

/** @param {{drafts: Drafts}} props */
export function SaveState({ drafts }) {
  const { state } = drafts;
  const text = {
    none: _("Changes are saved as you go, and can be undone."),
    unsaved: _("Not saved yet …"),
    refused: _("A change is not saved. See the note beside it."),
    saved: _("Saved"),
  }[state];
  return html`
    <p class="note save-state ${state}" role="status">
      ${state === "saved" && html`<${Icon} path=${ICONS.check} />`}${text}
      ${state === "refused" && html`<${Button} small onClick=${() => drafts.discardRefused()}>${_("Drop the change")}<//>`}
    </p>
  `;
}

/** @param {Bound} props */
export const Flag = ({ drafts, setting }) => html`
  <div>
    <${Check} checked=${drafts.value(setting)} onChange=${(/** @type {boolean} */ on) => drafts.save(setting, on)}>${setting.title}<//>
    <${Unsaved} drafts=${drafts} setting=${setting} />
  </div>
`;

/** Puts a file in the deck's folder, and has the setting name it. @param {Bound & {accept: string[], children: Children}} props */
export function UseFile({ drafts, setting, accept, children }) {
  const { run, busy, refusal } = useAction();
  /** @param {File[]} files */
  async function send([file]) {
    const change = JSON.stringify({ key: setting.key, seen: drafts.of(setting)?.seen ?? setting.written });
    if (await run(() => upload(deckPath(drafts.deck, "settings/file"), file, { change }))) drafts.discard(setting);
  }
  return html`
    <${FileButton} icon="M12 16V5M7.5 9.5 12 5l4.5 4.5M5 19h14" busy=${busy} accept=${accept.join(",")} onFiles=${send}>${children}<//>
    ${refusal && html`<div class="whole-row"><${Refused} refusal=${refusal} /></div>`}
  `;
}
