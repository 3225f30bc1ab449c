// Keep a contest and its standings up to date until it closes. It has no stream, so this polls.

import { Connection } from "../api/connection.js";
import { get, getFirst, withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { serially } from "../api/time.js";
import { codeOf } from "./words.js";

const REFRESH_MS = 4000;
export const FIRST_LINES = 20;

export class LiveContest {
  /** @type {Api.ContestStanding[]} from the top */
  lines = [];
  /** @type {Api.ContestStanding | null} the visitor's own line, if it is below `lines` */
  ownLine = null;
  /** @type {Api.Player[]} the latest to enter, up to `entrantsWanted` */
  entrants = [];
  hasMore = false;
  wanted = FIRST_LINES;
  entrantsWanted = 0;
  /** @type {"friends" | null} */
  among = null;
  onChange = () => {};

  /**
   * @param {Api.Contest} contest
   * @param {string | null} code
   * @param {AbortSignal} signal
   */
  constructor(contest, code, signal) {
    this.contest = contest;
    this.code = codeOf(contest, code);
    const untilClosed = async () => this.contest.status === "closed" || this.refresh();
    this.connection = new Connection(untilClosed, signal);
    this.connection.onChange = () => this.onChange();
  }

  /** @param {string} route */
  path(route) {
    return withQuery(`/contests/${this.contest.id}/${route}`, { code: this.code });
  }

  async follow() {
    await this.#fetchLists(this.contest);
    this.connection.poll(() => REFRESH_MS);
  }

  refresh = serially(async () => {
    // The contest is fetched first, so that the standings of a closed one are the final ones.
    const contest = await get(`/contests/${this.contest.id}`, { code: this.code });
    await this.#fetchLists(contest);
    this.contest = contest;
    this.onChange();
  });

  /** @param {Api.Contest} contest */
  async #fetchLists(contest) {
    const [standings, entrants] = await Promise.all([this.#standings(), this.#entrants()]);
    /** @type {Api.ContestStanding[]} */
    const lines = standings.found;
    const isListed = lines.some(({ player }) => player.id === me()?.id);
    this.ownLine = contest.me?.rank && !isListed ? await this.#ownLine() : null;
    this.lines = lines;
    this.hasMore = standings.hasMore;
    this.entrants = entrants;
  }

  #standings() {
    const query = { code: this.code, among: this.among };
    return getFirst(`/contests/${this.contest.id}/standings`, this.wanted, query);
  }

  async #ownLine() {
    const query = { code: this.code, among: this.among, around: "me", limit: 1 };
    return (await get(`/contests/${this.contest.id}/standings`, query)).results[0] ?? null;
  }

  async #entrants() {
    if (!this.entrantsWanted) return [];
    const query = { code: this.code, limit: this.entrantsWanted };
    /** @type {Api.ContestEntrantPage} */
    const page = await get(`/contests/${this.contest.id}/entrants`, query);
    return page.results.map(({ player }) => player);
  }
}
