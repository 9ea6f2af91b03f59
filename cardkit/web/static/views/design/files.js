/** @import { Drafts } from "./drafts.js" */
/** @import { LookForm, Setting } from "./types.js" */
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { Button, SelectField } from "../../ui/controls.js";
import { ICONS } from "../../ui/icon.js";
import { Section, Unsaved, UseFile } from "./controls.js";

/** @param {{drafts: Drafts, form: LookForm}} props */
export function Lettering({ drafts, form }) {
  /** @param {Setting} setting @param {string} label @param {string} none */
  function font(setting, label, none) {
    const draft = drafts.of(setting);
    const value = (draft ? draft.value : setting.written) ?? "";
    const options = [...new Set(["", ...form.fonts, value])].map((name) => ({ value: name, title: name || none }));
    return html`
      <div class="row font">
        <${SelectField} label=${label} value=${value} options=${options} onChange=${(/** @type {string} */ name) => drafts.save(setting, name || null)} />
        <${UseFile} drafts=${drafts} setting=${setting} accept=${form.accept.font}>${_("Add a font file")}<//>
      </div>
      <${Unsaved} drafts=${drafts} setting=${setting} />
    `;
  }
  return html`
    <${Section} title=${_("Font")}>
      ${font(form.font, _("For all text"), _("Standard"))}
      ${(form.font.value || form.boldFont.value) && font(form.boldFont, _("For bold text"), _("The same"))}
      <p class="note">${_("A font is a .ttf or .otf file. It is copied into the deck's folder.")}</p>
    <//>
  `;
}

/** @param {{drafts: Drafts, form: LookForm}} props */
export function Logo({ drafts, form: { logo, accept } }) {
  return html`
    <${Section} title=${_("Logo")}>
      <div class="row">
        <${UseFile} drafts=${drafts} setting=${logo} accept=${accept.picture}>${logo.value ? _("Choose another logo") : _("Choose a logo")}<//>
        ${logo.written
          ? html`<${Button} kind="danger" icon=${ICONS.bin} onClick=${() => drafts.save(logo, null)}>${_("Remove the logo")}<//><span class="note">${logo.written}</span>`
          : html`<span class="note">${_("A picture or a monogram for the backs.")}</span>`}
      </div>
      <${Unsaved} drafts=${drafts} setting=${logo} />
    <//>
  `;
}
