/** @import { Deck } from "../../lib/types.js" */
/** @import { WayProps } from "./types.js" */
import { useMemo, useState } from "preact/hooks";
import { html } from "../../lib/html.js";
import { _, language, ngettext } from "../../lib/i18n.js";
import { recall, remember, Store, useStore } from "../../lib/store.js";
import { Button, Field, typed } from "../../ui/controls.js";
import { FileButton } from "../../ui/file-button.js";
import { Icon } from "../../ui/icon.js";
import { Empty } from "../../ui/states.js";
import { DropZone } from "./drop-zone.js";
import { INTAKE_ICONS } from "./icons.js";
import { Review } from "./review.js";

/** By deck: the files that wait to be looked at, one at a time. */
const queues = new Store(/** @type {Map<string, File[]>} */ (new Map()));

/** @param {Deck} deck @param {File[]} files */
export const queueFiles = (deck, files) => queues.set(new Map(queues.value).set(deck.key, files));

/** @param {WayProps} props */
export function FromFile({ deck, takes }) {
  const [file, ...rest] = useStore(queues).get(deck.key) ?? [];
  const choose = (/** @type {File[]} */ files) => queueFiles(deck, files);
  if (!file) {
    return html`
      <${DropZone} icon=${INTAKE_ICONS.file} title=${_("Drop a file here")}>
        <p>${_("You see what would come in before anything is changed.")}</p>
        <${FileButton} kind="primary" multiple onFiles=${choose}>${_("Choose a file")}<//>
        <p class="note">${_("Excel, LibreOffice, CSV, plain text, Markdown, JSON or YAML, of at most {most} MB.", { most: takes.fileBytes / 1e6 })}</p>
      <//>
    `;
  }
  const next = () => choose(rest);
  return html`
    <${Review} key=${file} deck=${deck} takes=${takes} source=${file} onCancel=${next} onDone=${next} stay=${rest.length > 0}>
      <h2 class="chosen-file"><${Icon} path=${INTAKE_ICONS.file} />${file.name}</h2>
      ${rest.length > 0 && html`<p class="note">${ngettext("{n} more file comes after this one.", "{n} more files come after this one.", rest.length)}</p>`}
      <div><${FileButton} small multiple onFiles=${choose}>${_("Choose another file")}<//></div>
    <//>
  `;
}

/** @param {WayProps} props */
export function FromLines({ deck, takes }) {
  const [text, setText] = useKept(`lines:${deck.folder}`);
  const file = useMemo(() => (text.trim() ? new File([text], _("Pasted lines")) : null), [text, language.value]);
  const hint = takes.needsNames ? _("One name on each line, or rows copied from a spreadsheet.") : _("One card on each line, or rows copied from a spreadsheet.");
  const empty = html`<${Empty} title=${_("Paste or type some lines")}><p>${_("You see what would come in before anything is changed.")}</p><//>`;
  return html`
    <${Review} deck=${deck} takes=${takes} source=${file} empty=${empty} onDone=${() => setText("")}>
      <${Field} label=${_("Your lines")} hint=${hint}>
        <textarea rows="11" value=${text} onInput=${(/** @type {Event} */ event) => setText(typed(event))} />
      <//>
    <//>
  `;
}

/** The address stays for next time, when only what is new at it comes in. @param {WayProps} props */
export function FromAddress({ deck, takes }) {
  const [text, setText] = useKept(`address:${deck.folder}`);
  const [asked, setAsked] = useState(/** @type {{address: string} | null} */ (null));
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    setAsked({ address: text.trim() });
  }
  const empty = html`
    <${Empty} title=${_("Write the cards together")}>
      <p>${_("Share a Google Sheet with anyone who has the link, and paste the link here. Fetch it again later, and only the new cards come in.")}</p>
    <//>
  `;
  return html`
    <${Review} deck=${deck} takes=${takes} source=${asked} empty=${empty} onCancel=${() => setAsked(null)}>
      <form class="stack" onSubmit=${onSubmit}>
        <${Field} label=${_("The sheet's address")} hint=${_("cardkit fetches the file from there. None of your cards are sent.")}>
          <input inputmode="url" required spellcheck=${false} placeholder="https://" value=${text} onInput=${(/** @type {Event} */ event) => setText(typed(event))} />
        <//>
        <div><${Button} type="submit" kind=${asked ? undefined : "primary"}>${_("Fetch")}<//></div>
      </form>
    <//>
  `;
}

/** A text that outlasts the tab and the server. @param {string} key @returns {[string, (text: string) => void]} */
function useKept(key) {
  const [text, setText] = useState(() => String(recall(key) ?? ""));
  return [
    text,
    (now) => {
      remember(key, now || null);
      setText(now);
    },
  ];
}
