/** @import { Deck, Finding } from "../../lib/types.js" */
import { asRefusal, deckPath, upload } from "../../lib/api.js";
import { recall, remember, Store } from "../../lib/store.js";

/**
 * @typedef {{image: string, focus: string, name: string}} PhotoCard  As in its row of the table.
 * @typedef {PhotoCard & {key: string, file: string}} Waiting  `file` is what the photo was called.
 */

let serial = 0;
export const newKey = () => `${Date.now()}-${serial++}`;

/** The photos that are to become cards of one deck. They outlast the tab and the server. */
class Heap {
  /** How many of the dropped files have been read, while that goes on. */
  progress = new Store({ done: 0, total: 0 });
  refused = new Store(/** @type {Finding[]} */ ([]));
  #reading = Promise.resolve();

  /** @param {Deck} deck */
  constructor(deck) {
    const key = `photos:${deck.folder}`;
    this.path = deckPath(deck, "photos");
    this.cards = new Store(/** @type {Waiting[]} */ (recall(key) ?? []));
    this.cards.follow((cards) => remember(key, cards.length ? cards : null));
  }

  /** @param {File[]} files */
  receive(files) {
    const { done, total } = this.progress.value;
    if (!total) this.refused.set([]);
    this.progress.set({ done, total: total + files.length });
    for (const file of files) this.#reading = this.#reading.then(() => this.#read(file));
  }

  /** Put these in the place of the first that `isOld` holds for. @param {(card: Waiting) => boolean} isOld @param {Waiting[]} cards */
  replace(isOld, cards) {
    const first = this.cards.value.findIndex(isOld);
    this.cards.set(this.cards.value.flatMap((card, index) => (index === first ? cards : isOld(card) ? [] : [card])));
  }

  /** @param {File} file */
  async #read(file) {
    try {
      const { image, name } = await upload(this.path, file);
      const cards = this.cards.value;
      if (!cards.some((card) => card.image === image)) this.cards.set([...cards, { key: newKey(), file: file.name, image, name, focus: "" }]);
    } catch (problem) {
      const { findings } = asRefusal(problem);
      this.refused.set([...this.refused.value, ...findings.map((each) => ({ ...each, place: each.message.includes(file.name) ? "" : file.name }))]);
    }
    const { done, total } = this.progress.value;
    this.progress.set(done + 1 < total ? { done: done + 1, total } : { done: 0, total: 0 });
  }
}

/** @type {Map<string, Heap>} */
const heaps = new Map();

/** @param {Deck} deck */
export function heapOf(deck) {
  const heap = heaps.get(deck.key) ?? new Heap(deck);
  heaps.set(deck.key, heap);
  return heap;
}
