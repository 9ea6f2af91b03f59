/** @import { Children, Finding } from "../lib/types.js" */
import { html } from "../lib/html.js";

/** @param {Finding} finding */
export const toneOf = (finding) => (finding.severity === "error" ? "bad" : finding.advice ? "calm" : "wary");

/**
 * @param {{findings?: Finding[], places?: boolean, actions?: (finding: Finding) => Children}} props
 */
export function Findings({ findings, places = true, actions }) {
  if (!findings?.length) return null;
  return html`
    <ul class="findings">
      ${findings.map(
        (finding) => html`
          <li class=${toneOf(finding)}>
            ${places && finding.place && html`<strong>${finding.place}</strong>`}
            <span>${finding.message}</span>
            ${actions?.(finding)}
          </li>
        `,
      )}
    </ul>
  `;
}

/** Why a call did nothing, read aloud as it appears. @param {{refusal: {findings: Finding[]} | null}} props */
export const Refused = ({ refusal }) => refusal && html`<div role="alert"><${Findings} findings=${refusal.findings} /></div>`;

/** @param {{tone?: "good" | "calm" | "wary" | "bad", title?: string, children?: Children}} props */
export function Banner({ tone = "calm", title, children }) {
  return html`
    <div class="banner ${tone}" role=${tone === "bad" ? "alert" : "status"}>
      ${title && html`<strong>${title}</strong>`}${children}
    </div>
  `;
}

/** Nothing to show: the children say what to do. @param {{title: string, children?: Children}} props */
export const Empty = ({ title, children }) => html`<div class="empty"><h2>${title}</h2>${children}</div>`;

/** @param {{children: Children}} props */
export const Waiting = ({ children }) => html`<p class="waiting" role="status">${children}</p>`;

/** In place of an answer that has not come: why not, or else the children. @param {{refusal: {findings: Finding[]} | null, children: Children}} props */
export const Pending = ({ refusal, children }) => (refusal ? html`<${Refused} refusal=${refusal} />` : html`<${Waiting}>${children}<//>`);
