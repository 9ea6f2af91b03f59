/** @import { Children } from "../lib/types.js" */
import { useId } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { Icon } from "./icon.js";

/**
 * With an icon and no children, give it a `label`.
 * @param {{kind?: "primary" | "quiet" | "danger", small?: boolean, icon?: string, label?: string,
 *   busy?: boolean, children?: Children} & Record<string, unknown>} props
 */
export function Button({ kind, small, icon, label, busy, children, ...rest }) {
  const names = classes("button", kind, small && "small", !children && "round");
  return html`
    <button type="button" class=${names} aria-label=${label} title=${label} aria-busy=${busy} ...${rest}>
      ${icon && html`<${Icon} path=${icon} />`}${children}
    </button>
  `;
}

/** A label above the one control in it. @param {{label: string, hint?: string, children: Children}} props */
export function Field({ label, hint, children }) {
  return html`
    <div class="field">
      <label><span class="label">${label}</span>${children}</label>
      ${hint && html`<p class="note">${hint}</p>`}
    </div>
  `;
}

/**
 * @typedef {{value: string, title: Children, hint?: string, icon?: string, picture?: Children}} Option
 * @typedef {{label: string, value: string, options: Option[], onChange: (value: string) => void}} Choosing
 */

/** One of a few, side by side. @param {Choosing} props */
export const Switch = (props) => html`<${Radios} ...${props} look="switch" />`;

/** The same under its label, which the eye can then see too. @param {Choosing} props */
export const LabelledSwitch = (props) => html`
  <div><span class="label" aria-hidden="true">${props.label}</span><${Switch} ...${props} /></div>
`;

/** The answer to a plain question, as tiles. @param {Choosing} props */
export const Choices = (props) => html`<${Radios} ...${props} look="choices" />`;

/** @param {Choosing & {look: string}} props */
function Radios({ label, value, options, onChange, look }) {
  const name = useId();
  return html`
    <fieldset class=${look}>
      <legend class=${look === "switch" ? "unseen" : "label"}>${label}</legend>
      ${options.map(
        (option) => html`
          <label key=${option.value}>
            <input type="radio" name=${name} checked=${option.value === value} onChange=${() => onChange(option.value)} />
            ${option.picture}${option.icon && html`<${Icon} path=${option.icon} />`}
            <span class="title">${option.title}</span>
            ${option.hint && html`<span class="note">${option.hint}</span>`}
          </label>
        `,
      )}
    </fieldset>
  `;
}

/** One of many. Only a screen reader gets its label. @param {Choosing} props */
export function Select({ label, value, options, onChange }) {
  return html`
    <select aria-label=${label} value=${value} onChange=${(/** @type {Event} */ event) => onChange(typed(event))}>
      ${options.map((option) => html`<option value=${option.value}>${option.title}</option>`)}
    </select>
  `;
}

/** The same under its label. @param {Choosing & {hint?: string}} props */
export const SelectField = ({ hint, ...props }) => html`<${Field} label=${props.label} hint=${hint}><${Select} ...${props} /><//>`;

/** @param {{checked: boolean, onChange: (checked: boolean) => void, children: Children}} props */
export function Check({ checked, onChange, children }) {
  return html`<label class="check"><input type="checkbox" checked=${checked} onChange=${() => onChange(!checked)} />${children}</label>`;
}

/** The text in the control that an event came from. @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;
