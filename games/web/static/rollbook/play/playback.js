// Slow a game down so that a person can follow it. A bot's turn arrives all at once, and a score
// passes the turn on immediately, so each step stays on screen for a moment.

import { now } from "../api/time.js";
import { isMyTurn } from "../table/names.js";
import { moment } from "./live-game.js";

/** @typedef {{game: Api.Game, event?: Api.Event}} Step */

/** @type {Record<string, number>} */
const PAUSES_MS = { dice_kept: 400, dice_rolled: 900, category_scored: 2000 };
const LONGEST_BACKLOG_MS = 20_000;
/** The largest share of a player's own clock that may be spent showing others' moves. */
const CLOCK_SHARE = 0.15;
/** A command's answer can arrive before the stream's frame, so wait this long for the frame. */
const OVERTAKING_MS = 300;

/** @param {Step} step */
function pauseAfter({ game, event }) {
  if (event?.type !== "category_scored") {
    return event && event.by !== "player" ? (PAUSES_MS[event.type] ?? 0) : 0;
  }
  return game.turn?.seat === event.seat ? 0 : PAUSES_MS.category_scored;
}

export class Playback {
  /** @type {{event: Api.Event, roll: string} | null} the score on show, and the roll that made it */
  held = null;
  /** @type {(event?: Api.Event) => void} given the event that has just come on show, if any */
  onChange = () => {};

  /** @type {Step[]} */
  #queue = [];
  #pause = 0;
  #roll;

  /** @param {Api.Game} game */
  constructor(game) {
    this.game = game;
    this.#roll = moment(game);
  }

  /** Whether there is more to show. */
  get behind() {
    return this.#queue.some(({ game }) => moment(game) !== moment(this.game));
  }

  /** @type {(game: Api.Game, event?: Api.Event) => void} */
  add(game, event) {
    const passes = game.turn?.seat !== this.game.turn?.seat && this.game.turn;
    if (passes && !event) setTimeout(() => this.#enqueue({ game }), OVERTAKING_MS);
    else this.#enqueue({ game, event });
    this.onChange();
  }

  skip() {
    clearTimeout(this.#pause);
    this.#advance(true);
  }

  /** @param {Step} step */
  #enqueue(step) {
    const latest = (this.#queue.at(-1) ?? this).game.version;
    if (step.game.version < latest + (step.event ? 0 : 1)) return;
    this.#queue.push(step);
    if (!this.#pause) this.#advance(document.hidden);
  }

  /** @param {boolean} hurried */
  #advance(hurried) {
    [this.#pause, this.held] = [0, null];
    for (let step; !this.#pause && (step = this.#queue.shift());) {
      const { game, event } = step;
      const pause = hurried ? 0 : pauseAfter(step) * this.#pace(step);
      if (pause) this.#pause = setTimeout(() => this.#advance(document.hidden), pause);
      if (pause && event?.type === "category_scored") this.held = { event, roll: this.#roll };
      if (game.turn?.dice) this.#roll = moment(game);
      this.game = game;
      if (event) this.onChange(event);
    }
    this.onChange();
  }

  /** @type {(step: Step) => number} under 1 where full pauses would take too long */
  #pace(step) {
    const newest = this.#queue.at(-1)?.game;
    if (!newest) return 1; // the player can move during this last pause
    const wanted = [step, ...this.#queue.slice(0, -1)].reduce(
      (ms, each) => ms + pauseAfter(each),
      1,
    );
    const deadline = isMyTurn(newest) && newest.turn?.deadline;
    const reserved = (1 - CLOCK_SHARE) * 1000 * Number(newest.turn_seconds);
    const spare = deadline ? Date.parse(deadline) - reserved - now() : Infinity;
    return Math.max(0, Math.min(wanted, spare, LONGEST_BACKLOG_MS)) / wanted;
  }
}
