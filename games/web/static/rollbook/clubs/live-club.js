// A club as its page sees it: the club itself, the choices in the address, and its routes.

import { give } from "../api/commands.js";
import { get, getAll, getFirst, send, withQuery } from "../api/http.js";
import { updateQuery } from "../ui/router.js";
import { clubPath } from "./words.js";

/** @import { Query } from "../api/http.js" */

export class LiveClub {
  /** Fetches and draws the page again. The page sets it. */
  refresh = async () => {};

  /**
   * @param {Api.Club} club
   * @param {string | null} code the share code in the link that the visitor followed
   * @param {AbortSignal} signal
   */
  constructor(club, code, signal) {
    this.club = club;
    this.linkCode = code;
    this.signal = signal;
  }

  /** A member needs no code, and the one in their link may since have been renewed. */
  get code() {
    return this.club.me ? null : this.linkCode;
  }

  /** @param {string} name of a choice that the address holds */
  chosen(name) {
    return new URLSearchParams(location.search).get(name) ?? "";
  }

  /** @param {Record<string, string | number>} choices */
  choose(choices) {
    updateQuery(choices);
    return this.refresh();
  }

  /** @param {Query} [query] gives the address of one of the club's views */
  link(query) {
    return clubPath(this.club.id, { code: this.code, ...query });
  }

  /** @type {(route: string, query?: Query) => string} */
  path(route, query) {
    return withQuery(`/clubs/${this.club.id}${route}`, { code: this.code, ...query });
  }

  /** @type {(route: string, query?: Query) => Promise<any>} */
  get(route, query) {
    return get(this.path(route, query));
  }

  /** @type {(route: string, query?: Query) => Promise<any[]>} */
  getAll(route, query) {
    return getAll(`/clubs/${this.club.id}${route}`, { code: this.code, ...query });
  }

  /** @type {(route: string, amount: number, query?: Query) => Promise<{found: any[], hasMore: boolean}>} */
  first(route, amount, query) {
    return getFirst(`/clubs/${this.club.id}${route}`, amount, { code: this.code, ...query });
  }

  /**
   * Send a change, and then show the club as it is. That is done after a refusal too, since the
   * usual cause is that someone else has changed the club meanwhile.
   * @type {(method: string, route: string, body?: object) => Promise<any>}
   */
  async change(method, route, body) {
    try {
      const path = this.path(route);
      return await (method === "POST" ? give(path, body) : send(method, path, body));
    } finally {
      await this.refresh();
    }
  }
}
