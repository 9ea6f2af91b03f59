/** @import { Deck, Finding } from "../../lib/types.js" */
/** @import { Waiting } from "./heap.js" */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { deckPath, post } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { Card } from "../../ui/card.js";
import { Button, typed } from "../../ui/controls.js";
import { Icon, ICONS } from "../../ui/icon.js";
import { Findings } from "../../ui/states.js";
import { INTAKE_ICONS } from "../intake/icons.js";

/**
 * One waiting photo, as the card that it will be.
 * @param {{deck: Deck, table: string, card: Waiting, needsName: boolean, faults: Finding[],
 *   onChange: (cards: Waiting[]) => void, onCrop: (group: boolean) => void}} props
 */
export function Tile({ deck, table, card, needsName, faults, onChange, onCrop }) {
  const { image, focus, name, file } = card;
  const [element, isNear] = useNearScreen();
  const { answer, refusal } = useAnswer(
    () => (isNear ? post(deckPath(deck, "photos/preview"), { table, image, focus, name }) : null),
    [isNear, table, image, focus, name, deck.version],
  );
  const called = name || file;
  const remarks = useId();

  /** Enter goes on to the next name. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter") element.current?.nextElementSibling?.querySelector("input")?.select();
  }

  function leaveOut() {
    (element.current?.nextElementSibling ?? element.current?.previousElementSibling)?.querySelector("button")?.focus();
    onChange([]);
  }

  return html`
    <li ref=${element}>
      <button type="button" class="to-crop" aria-label=${_("Crop {name}", { name: called })} onClick=${() => onCrop(false)}>
        <${Card} drawn=${answer?.drawn} label=${called}><span class="corner"><${Icon} path=${INTAKE_ICONS.crop} /></span><//>
      </button>
      <input
        value=${name} placeholder=${needsName ? _("Name") : _("Text")} aria-invalid=${faults.length > 0} aria-describedby=${remarks}
        aria-label=${needsName ? _("Name for {file}", { file }) : _("Text for {file}", { file })}
        onInput=${(/** @type {Event} */ event) => onChange([{ ...card, name: typed(event) }])} onKeyDown=${onKeyDown}
      />
      <div class="under">
        <${Button} small kind="quiet" icon=${ICONS.people} onClick=${() => onCrop(true)}>${_("Several faces")}<//>
        <${Button} small kind="danger" icon=${ICONS.bin} label=${_("Leave out {name}", { name: called })} onClick=${leaveOut} />
      </div>
      <div id=${remarks}><${Findings} places=${false} findings=${faults.length ? faults : (refusal ?? answer)?.findings} /></div>
    </li>
  `;
}

/** Whether the element has been in or near view, so that a large heap is drawn as it is scrolled. */
function useNearScreen() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), { rootMargin: "400px" });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([element, isNear]);
}
