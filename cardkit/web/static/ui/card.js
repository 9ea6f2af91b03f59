/** @import { Children, Drawn } from "../lib/types.js" */
import { classes, html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { Switch } from "./controls.js";

/** A poker card's width over its height, to hold the place of one that is not drawn yet. */
export const USUAL_RATIO = 63 / 88;

const loaded = new Set();

/**
 * One side of a card, as wide as its parent. With nothing `drawn` it holds the place.
 * The children lie on top of it.
 * @param {{drawn?: Drawn | null, label: string, ratio?: number, children?: Children}} props
 */
export function Card({ drawn, label, ratio = USUAL_RATIO, children }) {
  drawn?.fonts.forEach(loadFont);
  // The server's SVG has all text escaped.
  return html`
    <div class=${classes("card", !drawn && "blank")} style=${{ aspectRatio: String(drawn ? drawn.width / drawn.height : ratio) }}>
      <div class="face" role="img" aria-label=${label} dangerouslySetInnerHTML=${{ __html: drawn?.svg ?? "" }} />
      ${children}
    </div>
  `;
}

/** @param {{value: string, onChange: (side: string) => void}} props */
export function SideSwitch(props) {
  const sides = [{ value: "front", title: _("Front") }, { value: "back", title: _("Back") }];
  return html`<${Switch} label=${_("Front or back")} options=${sides} ...${props} />`;
}

/** @param {string} key */
function loadFont(key) {
  if (loaded.has(key)) return;
  loaded.add(key);
  document.fonts.add(new FontFace(key, `url(fonts/${key})`, { display: "block" }));
}
