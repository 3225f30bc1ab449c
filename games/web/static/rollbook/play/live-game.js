// A game in progress: the newest state known, from answers and from the stream alike.

import { give, randomText } from "../api/commands.js";
import { ApiError, get, withQuery } from "../api/http.js";
import { Stored } from "../api/storage.js";
import { follow } from "../api/stream.js";
import { complain } from "../ui/notices.js";

/** @import { Command } from "../api/commands.js" */

const RECENT_EVENTS = 30;

/**
 * Changes with every roll and every turn.
 * @param {Api.Game} game
 */
export const moment = ({ turn }) => `${turn?.round}:${turn?.seat}:${turn?.rolls_left}`;

export class LiveGame {
  /** @type {Api.Frame[]} */
  recent = [];
  /** Whether a roll or a score is on its way. */
  busy = false;
  connected = true;
  onChange = () => {};
  /** @type {(frame: Api.Frame) => void} */
  onNews = () => {};

  #signal;
  /** @type {Stored<Command>} the move not yet answered, which a reload sends again */
  #unanswered;
  /** @type {number[] | null} the dice kept on screen, while the server is yet to hear of it */
  #kept = null;
  #moves = Promise.resolve();
  #frames = Promise.resolve();

  /**
   * @param {Api.Game} game
   * @param {string | null} code
   * @param {AbortSignal} signal
   */
  constructor(game, code, signal) {
    this.game = game;
    this.code = game.share_code ?? code;
    this.#signal = signal;
    this.#unanswered = new Stored("sessionStorage", `move:${game.id}`);
    const unanswered = this.#unanswered.get();
    if (unanswered) this.#moves = this.#send(unanswered);
    follow(game.id, {
      after: Math.max(0, game.version - RECENT_EVENTS),
      code: game.visibility === "private" ? this.code : null,
      signal,
      onFrame: (frame) => {
        this.#frames = this.#frames.then(() => this.#show(frame, frame.event.seq > game.version));
      },
      onConnection: (connected) => (connected ? this.#setConnected(true) : this.#refresh()),
    });
  }

  get kept() {
    return this.#kept ?? this.game.turn?.kept ?? [];
  }

  /** @param {string} action */
  path(action) {
    return withQuery(`/games/${this.game.id}/${action}`, { code: this.code });
  }

  /** @param {Api.Game} game ignored if it is older than the one on show */
  accept(game) {
    if (game.version >= this.game.version) {
      if (moment(game) !== moment(this.game)) this.#kept = null;
      this.game = game;
      this.code ??= game.share_code;
    }
    this.#changed();
  }

  /** @param {number} position */
  async toggle(position) {
    const others = this.kept.filter((each) => each !== position);
    const keep = this.kept.includes(position) ? others : [...others, position].sort();
    this.#kept = keep;
    this.#changed();
    await this.#enqueue("keep", { keep }, () => this.#kept === keep);
    if (this.#kept === keep) this.#kept = null;
    this.#changed();
  }

  /** @param {number | null} loadedFace */
  roll(loadedFace) {
    return this.#move("roll", { keep: this.kept, loaded_face: loadedFace, entropy: randomText() });
  }

  /** @param {string} category */
  score(category) {
    return this.#move("score", { category });
  }

  /** @type {(action: string, body: object) => Promise<void>} */
  async #move(action, body) {
    this.busy = true;
    this.#changed();
    await this.#enqueue(action, body);
    this.busy = false;
    this.#changed();
  }

  /**
   * Moves go one at a time, and only while the dice are those that they were made on.
   * @type {(action: string, body: object, stillWanted?: () => boolean) => Promise<void>}
   */
  #enqueue(action, body, stillWanted = () => true) {
    const madeAt = moment(this.game);
    this.#moves = this.#moves.then(async () => {
      if (madeAt !== moment(this.game) || !stillWanted()) return;
      const versioned = { ...body, expected_version: this.game.version };
      await this.#send({ path: this.path(action), body: versioned, key: randomText() });
    });
    return this.#moves;
  }

  /** @param {Command} move */
  async #send(move) {
    this.#unanswered.set(move);
    try {
      const game = await give(move, () => {
        this.#setConnected(false);
        return !this.#signal.aborted;
      });
      this.connected = true;
      this.accept(game);
    } catch (error) {
      if (error instanceof ApiError && error.transient) return; // left for the next visit
      complain(error);
      await this.#refresh();
    }
    this.#unanswered.set(null);
  }

  /** Ask outright, which also keeps a game going where streams are refused. */
  async #refresh() {
    const game = await get(`/games/${this.game.id}`, { code: this.code }).catch(() => null);
    this.connected = game !== null;
    this.accept(game ?? this.game);
  }

  /** @type {(frame: Api.Frame, isNews: boolean) => Promise<void>} */
  async #show(frame, isNews) {
    // A bot's turn arrives all at once: slow it for the eye, unless that would eat a short clock.
    const unhurried = (this.game.turn_seconds ?? Infinity) > 120 && !document.hidden;
    if (frame.event.by === "bot" && frame.event.seq > this.game.version && unhurried) {
      await new Promise((resume) => setTimeout(resume, 550));
    }
    this.recent = [frame, ...this.recent].slice(0, RECENT_EVENTS);
    if (isNews && !this.#signal.aborted) this.onNews(frame);
    this.accept(frame.game);
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    this.connected = connected;
    this.#changed();
  }

  #changed() {
    if (!this.#signal.aborted) this.onChange();
  }
}
