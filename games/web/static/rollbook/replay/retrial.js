// Play a game's events again one by one, checking each against the rules and the secret.

import { dueBox } from "../table/order.js";
import { t } from "../ui/language.js";
import { checkClaim } from "./claims.js";
import { Seating } from "./seating.js";
import { recompute } from "./secret.js";
import { SHARED_DICE } from "./shared-dice.js";
import { Beyond, Forged, insist, same } from "./verdicts.js";

/** @import { Card } from "./claims.js" */
/** @typedef {{seat: number, round: number}} Where the turn that a fault is in */

const POSITIONS = [0, 1, 2, 3, 4];

export class Retrial {
  thrown = 0;
  claimed = false;
  cutShort = false;
  /** @type {Card[] | null} once started */
  cards = null;
  /** @type {{seat: number, round: number, rolls: number, dice: number[], kept: number[]} | null} */
  turn = null;

  /**
   * @param {Api.Ruleset} ruleset
   * @param {Api.GameCreated} created
   * @param {CryptoKey} key
   * @param {number[]} script the faces of the first dice thrown, in a test game
   */
  constructor(ruleset, created, key, script) {
    this.script = script;
    this.ruleset = ruleset;
    this.created = created;
    this.key = key;
    this.seating = new Seating(created);
  }

  /**
   * Check and apply one event, other than the game's first or last.
   * @type {(event: Api.Event, previous: Api.Event) => Promise<void>}
   */
  async apply(event, previous) {
    const data = /** @type {any} */ (event.data);
    switch (event.type) {
      case "player_joined":
      case "player_left":
      case "invitation_declined":
        insist(!this.cards, t("A seat changes hands after the start."));
        return this.seating.change(event);
      case "game_started":
        return this.#start(event);
      case "dice_kept":
        return this.#keep(event, data);
      case "dice_rolled":
        return this.#roll(event, data);
      case "category_scored":
        return this.#score(event, data);
      case "turn_timed_out":
        return void this.#onTurn(event, data)[2].timeouts++;
      case "turn_extended":
        return void this.#onTurn(event, data);
      case "player_resigned":
        return this.#resign(Number(event.seat), data);
      case "win_claimed":
        return this.#claim(event, previous);
      case "game_created":
      case "game_finished":
      case "game_abandoned":
        throw new Forged(t("The game begins or ends twice."));
      default:
        throw new Beyond(t("This game has a kind of event that is newer than this page."));
    }
  }

  /** @type {(last: Api.Event, game: Api.Game) => void} */
  end({ type, data }, game) {
    const deserted = this.cards?.every(({ kind, resigned }) => kind === "bot" || resigned);
    insist(!this.turn || deserted, t("The record ends while turns are still to be played."));
    const calledOff = this.seating.created.policy?.waits_for_all ? "cancelled" : "creator_left";
    const unstarted = this.seating.isDeserted ? ["declined"] : [calledOff, "never_started"];
    const finish = this.claimed ? "claimed" : "completed";
    const desertion = this.cutShort ? "contest_closed" : "all_resigned";
    const possible = this.cards ? [deserted ? desertion : finish] : unstarted;
    const reason = type === "game_finished" ? finish : /** @type {any} */ (data).reason;
    const fits = possible.includes(reason) && reason === game.end_reason;
    insist(fits, t("The game ends for another reason than its events give."));
    const { winners } = /** @type {Api.GameFinished} */ (data);
    const left = this.cards?.flatMap((card, at) => (card.resigned ? [] : [at + 1]));
    const won = same(winners, game.winners) && (!this.claimed || same(winners, left));
    insist(won, t("The winner is not the one that the record gives."));
  }

  /** @param {Api.Event} event */
  #start(event) {
    insist(!this.cards, t("The game starts twice."));
    const fresh = { resigned: false, rolled: false, timeouts: 0 };
    this.cards = this.seating
      .start(event)
      .map(({ kind }) => ({ kind, ...fresh, boxes: new Map() }));
    this.#pass(0);
  }

  /** @param {number} from the seat that has had its turn */
  #pass(from) {
    /** @type {Card[]} */
    const cards = this.cards ?? [];
    const next = [...cards.slice(from), ...cards.slice(0, from)].find(
      ({ resigned, boxes }) => !resigned && boxes.size < this.ruleset.rounds,
    );
    const fresh = { rolls: 0, dice: [], kept: [] };
    this.turn = next
      ? { seat: cards.indexOf(next) + 1, round: next.boxes.size + 1, ...fresh }
      : null;
  }

  /** @type {(event: Api.Event, data: {round: number}) => [NonNullable<Retrial["turn"]>, Where, Card]} */
  #onTurn({ seat }, { round }) {
    const where = { seat: Number(seat), round };
    insist(
      this.turn?.seat === seat && this.turn.round === round,
      t("Seat {seat}, round {round} is out of turn.", where),
    );
    return [this.turn, where, /** @type {Card[]} */ (this.cards)[this.turn.seat - 1]];
  }

  /** @type {(event: Api.Event, data: Api.DiceKept) => void} */
  #keep(event, data) {
    const [turn, where] = this.#onTurn(event, data);
    const kept = POSITIONS.filter((position) => data.kept.includes(position));
    const possible = turn.rolls > 0 && turn.rolls < this.ruleset.rolls_per_turn;
    insist(
      possible && same(kept, data.kept),
      t("Seat {seat}, round {round} keeps dice that it could not keep.", where),
    );
    turn.kept = kept;
  }

  /** @type {(event: Api.Event, data: Api.DiceRolled) => Promise<void>} */
  async #roll(event, data) {
    const [turn, place, card] = this.#onTurn(event, data);
    const { roll, dice, kept, loaded_face, entropy } = data;
    const where = { ...place, roll };
    const due = roll === ++turn.rolls && roll <= this.ruleset.rolls_per_turn;
    insist(due, t("Seat {seat}, round {round}, roll {roll} is not the roll that was due.", where));
    insist(
      dice.length === POSITIONS.length,
      t("Seat {seat}, round {round}, roll {roll} does not have five dice.", where),
    );
    insist(
      same(kept, turn.kept) && kept.length < dice.length,
      t("Seat {seat}, round {round}, roll {roll} keeps the wrong dice.", where),
    );
    const loadable =
      this.created.loaded_dice && this.ruleset.faces.some((f) => f.face === loaded_face);
    insist(
      loaded_face === null || loadable,
      t("Seat {seat}, round {round}, roll {roll} loads a face that it could not load.", where),
    );
    const thrown = POSITIONS.filter((position) => !kept.includes(position));
    for (const [position, face] of dice.entries()) {
      const message =
        this.created.dice_scheme === SHARED_DICE
          ? `${turn.round}:${roll}:${thrown.indexOf(position)}`
          : `${turn.seat}:${turn.round}:${roll}:${position}:${entropy}`;
      const held = kept.includes(position);
      const known = held ? turn.dice[position] : this.script[this.thrown++];
      const right = known ?? (await recompute(this.key, message, loaded_face));
      insist(
        face === right,
        t(
          "Seat {seat}, round {round}, roll {roll}, die {die} shows {face} but should show {right}.",
          { ...where, die: position + 1, face, right },
        ),
      );
    }
    turn.dice = dice;
    card.rolled ||= event.by !== "system";
  }

  /** @type {(event: Api.Event, data: Api.CategoryScored) => void} */
  #score(event, data) {
    const [turn, where, card] = this.#onTurn(event, data);
    insist(
      turn.rolls && same(data.dice, turn.dice),
      t("Seat {seat}, round {round} scores dice that were not rolled.", where),
    );
    insist(
      !card.boxes.has(data.category),
      t("Seat {seat}, round {round} fills a box for the second time.", where),
    );
    const due = dueBox(this.ruleset, [...card.boxes.keys()]);
    insist(
      !due || due.id === data.category,
      t("Seat {seat}, round {round} fills a box out of order.", where),
    );
    card.boxes.set(data.category, data.points);
    if (event.by !== "system") card.timeouts = 0;
    this.#pass(turn.seat);
  }

  /** @type {(seat: number, data: Api.PlayerResigned) => void} */
  #resign(seat, { reason }) {
    const card = this.cards?.[seat - 1];
    insist(
      this.turn && card && !card.resigned,
      t("Seat {seat} resigns while it is not playing.", { seat }),
    );
    card.resigned = true;
    this.cutShort = reason === "contest_closed";
    if (this.turn.seat === seat) this.#pass(seat);
  }

  /** @type {(event: Api.Event, previous: Api.Event) => void} */
  #claim(event, previous) {
    const timed = this.created.turn_seconds !== null;
    checkClaim(event, previous, { cards: this.cards ?? [], onTurn: this.turn?.seat, timed });
    [this.claimed, this.turn] = [true, null];
  }
}
