// Work out what the table shows at this instant, and which moves the player may make.

import { isMyTurn } from "../table/names.js";
import { moment } from "./live-game.js";
import { Moves } from "./moves.js";
import { Playback } from "./playback.js";

/** @import { LiveGame } from "./live-game.js" */

export class Scene {
  /** @type {string | null} when the game's contest ends, if it has one */
  closesAt = null;
  #peek = { seat: 0, moment: "" };

  /**
   * @param {LiveGame} live
   * @param {Api.Ruleset} ruleset
   * @param {AbortSignal} signal
   */
  constructor(live, ruleset, signal) {
    this.live = live;
    this.ruleset = ruleset;
    this.playback = new Playback(live.game);
    this.moves = new Moves(live, signal);
    live.onState = (game, event) => this.playback.add(game, event);
  }

  /** Whether the dice on show are those that the server has. */
  get isCurrent() {
    return moment(this.playback.game) === moment(this.live.game);
  }

  get game() {
    return this.isCurrent ? this.live.game : this.playback.game;
  }

  /** The seat whose card the player has asked to see. That lasts until the next roll or turn. */
  get peeked() {
    return this.#peek.moment === moment(this.game) ? this.game.seats[this.#peek.seat - 1] : null;
  }

  /** @param {number} seat */
  peek(seat) {
    this.#peek = { seat, moment: moment(this.game) };
    this.playback.onChange();
  }

  get events() {
    return this.live.events.filter(({ seq }) => seq <= this.game.version);
  }

  get kept() {
    return this.isCurrent ? this.moves.kept : (this.game.turn?.kept ?? []);
  }

  get allKept() {
    return this.kept.length === this.game.turn?.dice?.length;
  }

  /** @param {Api.Action} action */
  may(action) {
    const { game, moves } = this;
    if (!this.isCurrent || moves.pending || !isMyTurn(game)) return false;
    if (action !== "roll") return Boolean(game.turn?.actions.includes(action));
    // `actions` lacks "roll" while the server still has all five kept, though one is let go here.
    return Boolean(game.turn?.rolls_left) && !this.allKept && !moves.landing;
  }
}
