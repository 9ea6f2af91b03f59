/** @import { Children, Deck, Finding } from "../../lib/types.js" */
/** @import { Choices, WayProps } from "./types.js" */
import { useState } from "preact/hooks";
import { deckPath, post, upload } from "../../lib/api.js";
import { useAction, useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { go } from "../../lib/route.js";
import { toastWithUndo } from "../../shell/undo.js";
import { Button } from "../../ui/controls.js";
import { Banner, Findings, Waiting } from "../../ui/states.js";
import { ImportChoices, inPageWords } from "./choices.js";
import { Coming } from "./coming.js";

/** @typedef {File | {address: string}} Source */

/**
 * What a source would bring in, and the button that accepts it. The children stand above the choices.
 * @param {WayProps & {source: Source | null, empty?: Children, stay?: boolean, onDone?: () => void,
 *   onCancel?: () => void, children: Children}} props
 */
export function Review({ deck, takes, source, empty, stay, onDone, onCancel, children }) {
  const [choices, setChoices] = useState(/** @type {Choices} */ ({}));
  const accepting = useAction();
  const { answer, refusal, waiting, again } = useAnswer(
    () => (source ? send(deck, "import/preview", source, choices) : null),
    [source, choices, deck.version],
  );
  const coming = refusal ? null : answer;

  async function accept() {
    const done = source && (await accepting.run(() => send(deck, "import", source, { ...choices, seen: coming.fingerprint })));
    if (!done) return again();
    const said = done.added ? ngettext("{n} card was added.", "{n} cards were added.", done.added) : _("The cards were changed.");
    toastWithUndo(deck, done, [said, ...done.findings.map((/** @type {Finding} */ each) => each.message)].join(" "));
    onDone?.();
    if (!stay) go([deck.key]);
  }

  /** @param {Finding[]} [findings] */
  const reworded = (findings) => findings?.map((each) => ({ ...each, message: inPageWords(each.message, takes, each.code) }));
  /** @type {string[]} */
  const said = source ? [...((refusal ?? coming)?.findings ?? []).map((/** @type {Finding} */ each) => each.message), ...(coming?.notes ?? [])] : [];
  return html`
    <div class="review">
      <div class="panel stack">
        ${children}
        <${ImportChoices} deck=${deck} takes=${takes} choices=${choices} said=${said} onChange=${setChoices} />
      </div>
      ${!source
        ? empty
        : html`
            <section class="stack" aria-label=${_("What would come in")} aria-busy=${waiting}>
              <div class="row would-come">
                <div role="status">
                  ${coming && html`<h2>${headline(coming)}</h2>`} ${refusal && html`<h2>${_("Nothing can come in yet")}</h2>`}
                </div>
                ${waiting && html`<${Waiting}>${source instanceof File ? _("Reading …") : _("Fetching …")}<//>`}
                <div class="row push">
                  ${onCancel && html`<${Button} onClick=${onCancel}>${_("Cancel")}<//>`}
                  ${refusal && html`<${Button} onClick=${again}>${_("Try again")}<//>`}
                  ${coming?.changesDeck &&
                  html`<${Button} kind="primary" disabled=${waiting} busy=${accepting.busy} onClick=${accept}>${_("Accept")}<//>`}
                </div>
              </div>
              ${accepting.refusal &&
              html`<${Banner} tone="bad" title=${_("Nothing was changed.")}><${Findings} findings=${reworded(accepting.refusal.findings)} /><//>`}
              ${refusal && html`<div role="alert"><${Findings} findings=${reworded(refusal.findings)} /></div>`}
              ${coming &&
              html`<${Coming} coming=${coming} findings=${reworded(coming.findings)} notes=${coming.notes.map((/** @type {string} */ note) => inPageWords(note, takes))} />`}
            </section>
          `}
    </div>
  `;
}

/** @param {import("./coming.js").Outcome} coming */
function headline({ added, changed, removed, changesDeck }) {
  if (!changesDeck) return _("There is nothing new here");
  const parts = [
    added.count && ngettext("{n} new card", "{n} new cards", added.count),
    changed.count && ngettext("{n} card would change", "{n} cards would change", changed.count),
    removed.count && ngettext("{n} card would be removed", "{n} cards would be removed", removed.count),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Deck} deck @param {string} route @param {Source} source @param {Choices} choices */
async function send(deck, route, source, choices) {
  /** @type {Record<string, string>} */
  const query = Object.fromEntries(Object.entries(choices).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  if (!(source instanceof File)) return post(deckPath(deck, route), { ...query, ...source });
  return upload(deckPath(deck, route), source, query);
}
