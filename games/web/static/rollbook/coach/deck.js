// List the mistakes to practise, costliest first, and remember which have been corrected.

import { get, getNext, withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { Stored } from "../api/storage.js";

/** @import { Query } from "../api/http.js" */

const PAGE_SIZE = 100;
/** This many ids take about 400 KB of the browser's storage. */
const MOST_SOLVED = 10_000;

/** @type {Stored<string[]>} the positions put right on this device, the latest last */
const solved = new Stored("localStorage", "practised");

/** @param {Api.Mistake} mistake */
export const idOf = ({ game_id, seq }) => `${game_id}.${seq}`;

/** @param {Api.Mistake} mistake */
export function noteSolved(mistake) {
  const others = (solved.get() ?? []).filter((id) => id !== idOf(mistake));
  solved.set([...others, idOf(mistake)].slice(-MOST_SOLVED));
}

/** Every mistake that matches some filters. Pages are fetched as the player reaches them. */
export class Deck {
  #page;

  /**
   * @param {Api.MistakePage} page the first
   * @param {number} size how many there are on all the pages
   */
  constructor(page, size) {
    this.#page = page;
    this.size = size;
  }

  /** Those fetched so far. */
  get mistakes() {
    return this.#page.results;
  }

  /** @type {(place: number) => Promise<Api.Mistake | undefined>} */
  async at(place) {
    while (place >= this.mistakes.length && this.#page.next) {
      const { results, next } = this.#page;
      const page = await getNext(next);
      this.#page = { results: [...results, ...page.results], next: page.next };
      // Games may have been reviewed or voided since the mistakes were counted.
      this.size = page.next ? Math.max(this.size, this.mistakes.length) : this.mistakes.length;
    }
    return this.mistakes[place];
  }

  /**
   * Return the index of the first mistake whose id passes `wanted`, or null.
   * @type {(wanted: (id: string) => boolean) => Promise<number | null>}
   */
  async find(wanted) {
    for (let place = 0, mistake; (mistake = await this.at(place)); place++) {
      if (wanted(idOf(mistake))) return place;
    }
    return null;
  }

  /** Finds the costliest mistake that has not been put right on this device. */
  firstUnsolved() {
    const done = new Set(solved.get());
    return this.find((id) => !done.has(id));
  }
}

/** @type {{key: string, deck: Deck} | undefined} */
let cached;

/**
 * Fetches my mistakes. Going on to a position of the deck in use reuses that deck, which saves
 * fetching its pages again and keeps the numbering steady.
 * @param {Query} filters of `/me/mistakes`
 * @param {string | null} at the id of the position that is wanted, if any
 */
export async function deckFor(filters, at) {
  const key = withQuery(me()?.id ?? "", filters);
  if (cached?.key === key && cached.deck.mistakes.some((each) => idOf(each) === at)) {
    return cached.deck;
  }
  /** @type {Api.MistakePage} */
  const page = await get("/me/mistakes", { ...filters, limit: PAGE_SIZE });
  const size = page.next ? (await get("/me/mistakes/count", filters)).count : page.results.length;
  cached = { key, deck: new Deck(page, size) };
  return cached.deck;
}
