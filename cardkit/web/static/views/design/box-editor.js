/** @import { Children, Deck } from "../../lib/types.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Element, LookForm, Preview, Setting } from "./types.js" */
import { useId, useState } from "preact/hooks";
import { deckPath, post } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { go, link } from "../../lib/route.js";
import { Card, SideSwitch, USUAL_RATIO } from "../../ui/card.js";
import { Field, SelectField, typed } from "../../ui/controls.js";
import { Icon, ICONS } from "../../ui/icon.js";
import { Banner } from "../../ui/states.js";
import { MovableBox, rounded } from "./box.js";
import { SaveState, Unsaved } from "./controls.js";

// A run of key presses is saved as one step.
const PAUSE_MS = 500;
/** @type {Map<string, number>} */
const timers = new Map();

/**
 * One side's layout, with boxes to drag.
 * @param {{deck: Deck, drafts: Drafts, form: LookForm, preview: Preview | null, side: "front" | "back", chooser: Children, faults: Children}} props
 */
export function BoxEditor({ deck, drafts, form, preview, side, chooser, faults }) {
  const [chosenPlace, choose] = useState(-1);
  const help = useId();
  const card = preview?.[side].drawn;
  const boxes = (preview?.[side].elements ?? []).flatMap((element, place) => {
    if (!preview || !element.movable || !element.shown) return [];
    const { kind, name, box } = element;
    const where = { ...preview.sample, side, place, kind, name };
    /** @type {Setting} */
    const setting = {
      key: ["box", preview.sample.pile || form.piles[0].name, side, String(place)],
      title: nameOf(element, place),
      value: box,
      written: box,
      version: preview.version,
      send: (to, seen) => post(deckPath(deck, "look/box"), { ...where, box: to, seen }),
    };
    return [{ place, setting }];
  });
  const chosen = boxes.find(({ place }) => place === chosenPlace) ?? boxes.find(({ place }) => preview?.[side].elements[place].kind === "text") ?? boxes[0];

  /** @param {Setting} setting */
  function saveSoon(setting) {
    clearTimeout(timers.get(setting.key.join()));
    timers.set(setting.key.join(), setTimeout(() => drafts.commit(setting), PAUSE_MS));
  }

  /** @param {string} label @param {number} at */
  function length(label, at) {
    /** @type {number[]} */
    const box = drafts.value(chosen.setting);
    /** @param {Event} event */
    function onChange(event) {
      if (typed(event)) drafts.edit(chosen.setting, box.map((old, each) => (each === at ? Number(typed(event)) : old)));
      saveSoon(chosen.setting);
    }
    return html`<${Length} key=${chosen.place} label=${label} value=${rounded(box[at])} onChange=${onChange} />`;
  }

  const options = boxes.map(({ place, setting }) => ({ value: String(place), title: setting.title }));
  const inset = card && preview && `${(100 * preview.safe) / card.height}% ${(100 * preview.safe) / card.width}%`;
  return html`
    <div class="design box-editor">
      <div class="stack">
        <section class="panel stack">
          <div class="row">
            <h2>${_("Move the boxes")}</h2>
            <a class="button primary push" href=${link(deck.key, "look")}><${Icon} path=${ICONS.check} />${_("Done")}</a>
          </div>
          <div><${SideSwitch} value=${side} onChange=${(/** @type {string} */ to) => go([deck.key, "look", "boxes", to], { replace: true })} /></div>
          ${preview && !chosen && html`<${Banner} title=${_("This side has no boxes to move.")}><p>${_("Press Done, and choose another layout for it.")}</p><//>`}
          ${chosen &&
          html`
            <p id=${help}>${_("Drag a box to move it, and its handles to resize it. The arrow keys move it too, and with Shift they resize it.")}</p>
            <${SelectField} label=${_("Chosen box")} value=${String(chosen.place)} options=${options} onChange=${(/** @type {string} */ place) => choose(Number(place))} />
            <div class="field-grid">
              <div>${length(_("From the left, in mm"), 0)}</div><div>${length(_("From the top, in mm"), 1)}</div>
              <div>${length(_("Width in mm"), 2)}</div><div>${length(_("Height in mm"), 3)}</div>
            </div>
            <p class="note">${_("The box moves on every card that has this layout. Keep text inside the dotted line, since a cut is never exact.")}</p>
          `}
          ${boxes.map(({ setting }) => html`<${Unsaved} drafts=${drafts} setting=${setting} />`)}
        </section>
        ${faults}
      </div>
      <aside class="table-top" aria-label=${_("Preview")}>
        ${chooser}
        <div class="one-side" style=${{ "--ratio": card ? card.width / card.height : USUAL_RATIO }}>
          <${Card} drawn=${card} label=${preview?.label ?? ""}>
            ${chosen && html`<div class="safe" style=${{ inset }} />`}
            ${boxes.map(
              ({ place, setting }) => html`
                <${MovableBox}
                  key=${`${side}${place}`}
                  box=${drafts.value(setting)}
                  card=${card}
                  label=${setting.title}
                  help=${help}
                  chosen=${place === chosen.place}
                  onChoose=${() => choose(place)}
                  onMove=${(/** @type {number[]} */ box) => drafts.edit(setting, box)}
                  onDrop=${() => drafts.commit(setting)}
                  onPause=${() => saveSoon(setting)}
                />
              `,
            )}
          <//>
        </div>
        <${SaveState} drafts=${drafts} />
      </aside>
    </div>
  `;
}

/** Keeps a half-typed number while the card redraws. @param {{label: string, value: number, onChange: (event: Event) => void}} props */
function Length({ label, value, onChange }) {
  const [half, setHalf] = useState(/** @type {string | null} */ (null));
  /** @param {Event} event */
  function done(event) {
    setHalf(null);
    onChange(event);
  }
  return html`
    <${Field} label=${label}>
      <input type="number" step="any" value=${half ?? value} onInput=${(/** @type {Event} */ event) => setHalf(typed(event))} onChange=${done} />
    <//>
  `;
}

/** @param {Element} element @param {number} place */
function nameOf({ kind, name, says }, place) {
  const what = { text: _("Text"), picture: _("Picture"), shape: _("Shape"), icons: _("Symbols") }[kind] ?? _("Part");
  return says ? `${what}: ${says}` : `${what} ${place + 1}${name && ` (${name})`}`;
}
