// Draw the solver's review of a game: its mistakes, and how much was luck or skill.

import { afterGame } from "../coach/links.js";
import { loss, odds } from "../coach/moves.js";
import { hand } from "../table/dice.js";
import { isMine } from "../table/names.js";
import { badge, player } from "../table/seats.js";
import { describeMove } from "../table/words.js";
import { h } from "../ui/dom.js";
import { capitalised, number, signed, tenths } from "../ui/format.js";
import { figures, row } from "../ui/tables.js";

/** @typedef {"grade" | "dice" | "move" | "best" | "points_lost"} Judged what a sheet's review has too */

const SHOWN_MISTAKES = 4;

/** @param {Api.DecisionReview} decision the clock's are not the player's */
export const isMistake = ({ grade, by_clock, best_to_win }) =>
  !by_clock && !best_to_win && ["mistake", "blunder"].includes(grade);

/** @param {Api.DecisionReview} decision */
const isGamble = ({ by_clock, best_to_win }) => !by_clock && Boolean(best_to_win);

/** @param {Api.DecisionReview[]} decisions */
const costOf = (decisions) => decisions.reduce((sum, { points_lost }) => sum + points_lost, 0);

/**
 * Grades a decision and names the better move.
 * @param {Api.Ruleset} ruleset
 * @param {Pick<Api.DecisionReview, Judged> & Partial<Api.DecisionReview>} decision
 * @param {{namesMove?: boolean}} [options] false where the page has just said what the move was
 * @returns {import("../ui/dom.js").Child}
 */
export function verdict(ruleset, decision, { namesMove = true } = {}) {
  const { grade, dice, move, best, points_lost, by_clock, best_to_win } = decision;
  const who = by_clock ? "The clock chose" : "Chose";
  const chose = namesMove ? ` ${who} to ${describeMove(ruleset, dice, move)}.` : "";
  if (best_to_win) {
    const [chance, lesser] = [move, best].map((each) => odds(each.chance ?? 0, 1));
    const gain = chance === lesser ? "a little" : `from ${lesser} to ${chance}`;
    return [
      h("span.tag", { "data-grade": "to-win" }, "To win"),
      `${chose} It gave up ${loss(points_lost)} points to raise the chance of winning ${gain}, `,
      "with play for the win from here on.",
    ];
  }
  return [
    h("span.tag", { "data-grade": grade }, capitalised(grade)),
    chose,
    grade !== "best" && [
      ` Better by ${loss(points_lost)}: `,
      h("strong", describeMove(ruleset, dice, best)),
      ".",
    ],
  ];
}

/**
 * Explain how the mistakes shown add up to the total under "Choices".
 * @type {(review: Api.SeatReview, shown: Api.DecisionReview[]) => string}
 */
function accountFor({ points_lost, decisions }, shown) {
  const staked = costOf(decisions.filter(isGamble));
  const sums = [points_lost, costOf(shown), staked, Math.abs(points_lost - staked)];
  const [all, cost, given, slips] = sums.map(tenths);
  if (all === "0.0") return "No points were lost to choices.";
  const toWin = given === "0.0" ? "" : ` Playing for the win gave up ${given}.`;
  if (slips === "0.0") return `No mistakes.${toWin}`;
  if (!shown.length) {
    const none = `No ${toWin ? "mistake" : "choice"} cost 2 points or more.`;
    return `${none} Smaller slips add up to ${slips}.${toWin}`;
  }
  const share = `${cost === all ? "all" : cost} of the ${all} points lost to choices`;
  return `${shown.length > 1 ? "These" : "This"} cost ${share}.${toWin}`;
}

/**
 * Each seat's costliest mistakes, the reader's own first, and then the moves made for the win.
 * @param {Api.Game} game
 * @param {Api.Ruleset} ruleset
 * @param {Api.SeatReview[]} review
 * @param {(seq: number, atChoice: boolean) => void} jump
 */
export function mistakes(game, ruleset, review, jump) {
  /** @param {Api.DecisionReview} decision */
  const item = (decision) =>
    h(
      "li",
      h(
        "button.mistake",
        { type: "button", onclick: () => jump(decision.seq, true) },
        h("span.spread", `Round ${decision.round}`, decision.dice && hand(ruleset, decision.dice)),
        h("span", verdict(ruleset, decision)),
      ),
    );
  /** @type {(each: Api.SeatReview, decisions: Api.DecisionReview[], note?: string) => HTMLElement} */
  const list = (each, decisions, note) =>
    h(
      "div.stack.slips",
      h("h3.row", player(game, game.seats[each.seat - 1])),
      note && h("p.muted", note),
      decisions.length > 0 && h("ol.pair", decisions.map(item)),
    );
  const mine = (/** @type {Api.SeatReview} */ { seat }) => Number(isMine(game.seats[seat - 1]));
  const seats = review.toSorted((a, b) => mine(b) - mine(a));
  const costliest = seats.map((each) => {
    const worst = each.decisions
      .filter(isMistake)
      .sort((a, b) => b.points_lost - a.points_lost)
      .slice(0, SHOWN_MISTAKES);
    return list(each, worst, accountFor(each, worst));
  });
  const gambles = seats
    .filter(({ decisions }) => decisions.some(isGamble))
    .map((each) => list(each, each.decisions.filter(isGamble)));
  return [
    h(
      "div.spread",
      h("h2", "Costliest mistakes"),
      game.seats.some(isMine) && afterGame(game, review),
    ),
    costliest,
    gambles.length > 0 && [
      h("h2", "Played to win"),
      h("p.muted", "These gave up points for the best chance of winning, so they are no mistakes."),
      gambles,
    ],
  ];
}

/** @type {(game: Api.Game, review: Api.SeatReview[]) => HTMLElement[]} */
export function luckAndSkill(game, review) {
  const timed = review.some((seat) => seat.points_lost_to_clock > 0);
  const unfinished = review.some((seat) => !seat.complete);
  /** @type {[heading: string, points: (seat: Api.SeatReview) => number, wanted: boolean][]} */
  const parts = [
    ["Luck", (seat) => seat.luck, true],
    ["Choices", (seat) => -seat.points_lost, true],
    ["Clock", (seat) => -seat.points_lost_to_clock, timed],
    ["Unplayed", (seat) => seat.total - seat.expected_total, unfinished],
  ];
  const columns = parts.filter(([, , wanted]) => wanted);
  const change = (/** @type {number} */ points) =>
    h("strong", { "data-sign": Math.sign(Math.round(points * 10)) }, signed(points));
  const rows = review.map((seat) =>
    row([
      badge(game, game.seats[seat.seat - 1]),
      ...columns.map(([, points]) => change(points(seat))),
      number(seat.total),
    ]),
  );
  const headings = [h("span.unseen", "Player"), ...columns.map(([heading]) => heading), "Total"];
  return [
    h(
      "p.muted",
      `Perfect play averages ${number(review[0].expected_start, 1)}. `,
      "From there, the dice gave or took their luck, and choices cost the rest.",
      timed && " “Clock” is what its choices cost, after time ran out.",
      unfinished && " “Unplayed” is what the boxes left open were still worth.",
    ),
    figures("Luck against skill", headings, h("tbody", rows)),
  ];
}
