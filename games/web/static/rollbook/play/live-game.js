// Follow a game in progress, keeping the newest state from the stream or from a command's answer.

import { Connection } from "../api/connection.js";
import { get, withQuery } from "../api/http.js";
import { Phrases } from "./phrases.js";

const RECENT_EVENTS = 100;

/**
 * Give a key that changes with every roll and every turn, and with nothing else.
 * @param {Api.Game} game
 */
export const moment = ({ turn, status }) =>
  turn ? `${turn.round}:${turn.seat}:${turn.rolls_left}` : status;

export class LiveGame {
  /** @type {Api.Event[]} the latest ones, oldest first */
  events = [];
  /** @type {(game: Api.Game, event?: Api.Event) => void} told of each state, with its event if known */
  onState = () => {};

  #signal;
  #moment = new AbortController();
  #listedTo = 0;

  /**
   * @param {Api.Game} game
   * @param {string | null} code
   * @param {AbortSignal} signal
   */
  constructor(game, code, signal) {
    this.game = game;
    this.code = game.share_code ?? code;
    this.#signal = signal;
    this.phrases = new Phrases(this, signal);
    this.connection = new Connection(() => this.#fetchLatest(), signal);
    this.connection.onChange = () => this.#tell(this.game);
    signal.addEventListener("abort", () => this.#moment.abort());
  }

  /** Aborted once the dice or the turn have moved on, or the visitor has left. */
  get momentOver() {
    return this.#moment.signal;
  }

  follow() {
    let heard = this.game.version;
    const path = () =>
      this.path("stream", {
        after: Math.max(heard, this.#listedTo),
        heartbeat: true,
        phrases: this.phrases.areOffered || null,
      });
    /** @param {Api.Frame} frame */
    const onMessage = ({ game, event }) => {
      heard = event.seq;
      this.#note([event]);
      this.accept(game, event);
    };
    this.connection.stream({ path, onMessage, ...this.phrases.handlers });
    this.#listEvents().then(
      () => this.#tell(this.game),
      () => {}, // the next refresh asks again
    );
  }

  /** @type {(route: string, query?: import("../api/http.js").Query) => string} */
  path(route, query) {
    return withQuery(`/games/${this.game.id}/${route}`, { ...query, code: this.code });
  }

  /**
   * Take in a state that the server sent, if it is newer than the current one.
   * @type {(game: Api.Game, event?: Api.Event) => void}
   */
  accept(game, event) {
    this.code = game.share_code ?? this.code;
    if (game.version > this.game.version) {
      const movedOn = moment(game) !== moment(this.game);
      this.game = game;
      if (movedOn) {
        this.#moment.abort();
        this.#moment = new AbortController();
      }
    }
    this.#tell(game, event);
    this.connection.answered();
  }

  async #fetchLatest() {
    if (this.game.ended_at) return;
    const game = await get(`/games/${this.game.id}`, { code: this.code });
    if (game.version > this.#listedTo) await this.#listEvents(game.version);
    this.accept(game);
  }

  async #listEvents(version = this.game.version) {
    const after = Math.max(this.#listedTo, version - RECENT_EVENTS);
    this.#note((await get(this.path("events", { after, limit: RECENT_EVENTS }))).results);
    this.#listedTo = Math.max(this.#listedTo, version);
  }

  /** @param {Api.Event[]} events */
  #note(events) {
    const bySeq = new Map([...this.events, ...events].map((event) => [event.seq, event]));
    this.events = [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-RECENT_EVENTS);
  }

  /** @type {(game: Api.Game, event?: Api.Event) => void} */
  #tell(game, event) {
    if (!this.#signal.aborted) this.onState(game, event);
  }
}
