/** @import { Children, Drawn } from "../lib/types.js" */
/** @import { CardRef } from "./types.js" */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { Store, useStore } from "../lib/store.js";
import { Card, USUAL_RATIO } from "../ui/card.js";

const AT_A_TIME = 24;
const RETRY_MS = 3000;

/** @typedef {{pile: string, id?: string, deck?: number, look?: number}} Wanted  With no id, the pile's back. */

/** The drawings of one table's cards, each fetched once. */
export class CardArt {
  arrived = new Store(0);
  /** That of the last card, to hold the place of the next. */
  ratio = USUAL_RATIO;
  /** @type {Map<string, Drawn | null | undefined>} */
  #kept = new Map();
  /** @type {Wanted[]} */
  #queue = [];
  #fetching = false;

  /** @param {(wanted: Wanted[]) => Promise<(Drawn | null)[]>} fetch  It reaches `TableArt.drawings`. */
  constructor(fetch) {
    this.fetch = fetch;
  }

  /** Undefined until it is here, and null if it cannot be drawn. @param {Wanted} wanted */
  get(wanted) {
    const key = JSON.stringify(wanted);
    if (!this.#kept.has(key)) {
      this.#kept.set(key, undefined);
      this.#queue.push(wanted);
      if (!this.#fetching) queueMicrotask(() => this.#fetchAll());
      this.#fetching = true;
    }
    return this.#kept.get(key);
  }

  async #fetchAll() {
    while (this.#queue.length) {
      const batch = this.#queue.splice(0, AT_A_TIME);
      const keys = batch.map((each) => JSON.stringify(each));
      const drawings = await this.fetch(batch).catch(() => {
        // They show as text, and are asked for again when the table is next drawn.
        setTimeout(() => keys.forEach((key) => this.#kept.delete(key)), RETRY_MS);
        return [];
      });
      keys.forEach((key, index) => this.#kept.set(key, drawings[index] ?? null));
      if (drawings[0]) this.ratio = drawings[0].width / drawings[0].height;
      this.arrived.set(this.arrived.value + 1);
    }
    this.#fetching = false;
  }
}

export const Art = createContext(new CardArt(async () => []));

/** @param {Wanted} wanted */
function useDrawing(wanted) {
  const art = useContext(Art);
  useStore(art.arrived);
  return { drawn: art.get(wanted), ratio: art.ratio };
}

/** A card as it is printed. @param {{card: CardRef, look?: number, children?: Children}} props */
export function Front({ card, look = 0, children }) {
  const { drawn, ratio } = useDrawing({ deck: card.deck, pile: card.pile, id: card.id, look });
  return html`
    <div class=${classes("playing-card", card.turned && "turned")}>
      <${Card} drawn=${drawn} ratio=${ratio} label=${card.text}>
        ${(drawn === null || card.written) && html`<span class="written" aria-hidden="true">${card.written ?? card.text}</span>`}
        ${children}
      <//>
    </div>
  `;
}

/** @param {{pile: string}} props */
export function Back({ pile }) {
  const { drawn, ratio } = useDrawing({ pile });
  return html`<div class="playing-card" aria-hidden="true"><${Card} drawn=${drawn} ratio=${ratio} label="" /></div>`;
}

/** A card's place, with nothing in it yet. @param {{children?: Children}} props */
export function Slot({ children }) {
  return html`<div class="slot" style=${{ aspectRatio: String(useContext(Art).ratio) }}>${children}</div>`;
}
