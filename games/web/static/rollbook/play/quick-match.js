// Wait for an opponent. The ticket is held only while the player is there to see the match.

import { ApiError, get, send } from "../api/http.js";
import { me } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { now, serially } from "../api/time.js";

/** The largest error to allow for in this page's estimate of the server's time. */
const LEEWAY_MS = 3000;

/** @typedef {{account?: string, ruleset: string, began: number}} Wish */

/** @type {Stored<Wish>} so that a reload goes on with the search, and a link starts none */
const stored = new Stored("sessionStorage", "search");

/** @type {(error: unknown, code: string) => boolean} */
const is = (error, code) => error instanceof ApiError && error.code === code;

export class Search {
  #onMatch;
  #wanted = true;
  #mayHaveTicket;

  /** @param {(gameId: string) => unknown} onMatch */
  constructor(onMatch) {
    const wish = stored.get();
    this.wish = me() && wish?.account === me()?.id ? wish : null;
    this.#mayHaveTicket = this.wish !== null;
    this.#onMatch = onMatch;
  }

  get seconds() {
    return this.wish ? Math.max(0, Math.floor((now() - this.wish.began) / 1000)) : 0;
  }

  /** @param {string} ruleset */
  start(ruleset) {
    this.#wanted = true;
    this.#set({ account: me()?.id, ruleset, began: now() });
    return this.settle();
  }

  /** If a match came first, `onMatch` is called. */
  async stop() {
    this.#wanted = false;
    stored.set(null);
    // A ticket that cannot be withdrawn lapses within a minute.
    await this.settle().finally(() => (this.wish = null));
  }

  /** Bring the server's ticket in line with the wish, which also keeps it from lapsing. */
  settle = serially(async () => {
    if (!this.wish || this.wish.account !== me()?.id) return;
    if (this.#wanted && !document.hidden) await this.#hold(this.wish);
    else await this.#withdraw(this.wish);
  });

  /** @param {Wish} wish */
  async #hold(wish) {
    // Check for a match first, because renewing a matched ticket would ask for a second game.
    if (this.#mayHaveTicket && (await this.#look(wish))) return;
    this.#mayHaveTicket = true;
    /** @type {Api.Ticket} */
    const ticket = await send("PUT", "/me/ticket", { ruleset: wish.ruleset });
    const began = Math.min(wish.began, Date.parse(ticket.created_at)); // it may be another tab's
    if (this.#wanted) this.#set({ ...wish, began });
  }

  /** @param {Wish} wish */
  async #withdraw(wish) {
    if (!this.#mayHaveTicket) return;
    try {
      await send("DELETE", "/me/ticket", undefined, { keepalive: true });
      this.#mayHaveTicket = false;
    } catch (error) {
      if (!is(error, "already_matched")) throw error;
      await this.#look(wish);
    }
  }

  /** @type {(wish: Wish) => Promise<boolean>} whether this search has a ticket */
  async #look({ began }) {
    /** @type {Api.Ticket | null} */
    const ticket = await get("/me/ticket").catch((error) => {
      if (!is(error, "not_found")) throw error;
    });
    if (!ticket?.game_id) return Boolean(ticket);
    if (Date.parse(ticket.created_at) < began - LEEWAY_MS) return false; // an earlier search's
    this.#set(null);
    this.#onMatch(ticket.game_id);
    return true;
  }

  /** @param {Wish | null} wish */
  #set(wish) {
    stored.set((this.wish = wish));
  }
}
