/** @import { Deck, Finding } from "./types.js" */
import { _, language } from "./i18n.js";

export const limits = { uploadBytes: Infinity };

/** Why a call did nothing. The code is "stopped" if the server did not answer. */
export class Refusal extends Error {
  /** @param {Finding[]} findings */
  constructor(findings) {
    super(findings.map((finding) => finding.message).join(" "));
    this.findings = findings;
  }

  /** @param {string} code */
  has(code) {
    return this.findings.some((finding) => finding.code === code);
  }
}

/** `deckPath(deck, "cards")` is the route "/decks/{deck}/cards". @param {Pick<Deck, "key">} deck */
export const deckPath = (deck, rest = "") => `decks/${encodeURIComponent(deck.key)}${rest && "/"}${rest}`;

/** A route's address, as for a link to a file. @param {string} path @param {Record<string, string>} [query] */
export const address = (path, query) => `api/${path}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** @param {string} path @param {Record<string, string>} [query] */
export const get = (path, query) => call(address(path, query), {});

/** @param {string} path @param {object} [values] */
export const post = (path, values = {}) => call(address(path), { method: "POST", body: JSON.stringify(values) });

/** @param {string} path @param {File} file @param {Record<string, string>} [query] */
export async function upload(path, file, query) {
  if (file.size > limits.uploadBytes) {
    const most = limits.uploadBytes / 1e6;
    const message = _("Choose a smaller file. The page takes at most {most} MB at a time.", { most });
    throw new Refusal([{ severity: "error", code: "limit-exceeded", message, place: file.name }]);
  }
  // A browser will not read a file that has been saved since it was chosen.
  await file.slice(0, 1).arrayBuffer().catch(() => {
    const message = _("Choose the file again. It has been changed or moved since you chose it.");
    throw new Refusal([{ severity: "error", code: "unreadable-file", message, place: file.name }]);
  });
  return call(address(path, { ...query, name: file.name }), { method: "PUT", body: file });
}

/** @param {string} url @param {RequestInit} options @returns {Promise<any>} */
async function call(url, options) {
  let answer, status;
  try {
    const response = await fetch(url, { ...options, headers: { "Cardkit-Language": language.value } });
    status = response.status;
    answer = await response.json();
  } catch {
    if (status && status !== 403 && status !== 503) {
      const message = _("Reload the page, and try again. cardkit did not understand the request.");
      throw new Refusal([{ severity: "error", code: "wrong-call", message }]);
    }
    const message = _("Start cardkit again, and then try once more. It does not answer.");
    throw new Refusal([{ severity: "error", code: "stopped", message }]);
  }
  if (!answer.ok) throw new Refusal(answer.findings);
  return answer;
}

/** For a `catch`: any other error is a fault in a script, and goes on. @param {unknown} problem */
export function asRefusal(problem) {
  if (problem instanceof Refusal) return problem;
  throw problem;
}
