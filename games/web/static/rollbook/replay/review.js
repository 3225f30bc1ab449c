// Draw the solver's review of a game: its mistakes, and how much was luck or skill.

import { betterMove, choice } from "../coach/choices.js";
import { afterGame } from "../coach/links.js";
import { loss, odds } from "../coach/moves.js";
import { hand } from "../table/dice.js";
import { isMine } from "../table/names.js";
import { badge, player } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { number, signed, tenths } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { figures, row } from "../ui/tables.js";

/** @typedef {"grade" | "dice" | "move" | "best" | "points_lost"} Judged what a sheet's review has too */

const SHOWN_MISTAKES = 4;

/** @type {Record<string, string>} */
const GRADES = {
  best: tx("grade of a move", "Best"),
  good: tx("grade of a move", "Good"),
  inaccuracy: tx("grade of a move", "Inaccuracy"),
  mistake: tx("grade of a move", "Mistake"),
  blunder: tx("grade of a move", "Blunder"),
};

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
  const chose = namesMove && [" ", choice(ruleset, dice, move, by_clock ? "clock" : "unnamed")];
  if (best_to_win) {
    const [chance, lesser] = [move, best].map((each) => odds(each.chance ?? 0, 1));
    const cost = loss(points_lost);
    const gain =
      chance === lesser
        ? t(
            "It gave up {cost} points to raise the chance of winning a little, with play for the win from here on.",
            { cost },
          )
        : t(
            "It gave up {cost} points to raise the chance of winning from {lesser} to {chance}, with play for the win from here on.",
            { cost, lesser, chance },
          );
    return [
      h("span.tag", { "data-grade": "to-win" }, tx("grade of a move", "To win")),
      chose,
      " ",
      gain,
    ];
  }
  return [
    h("span.tag", { "data-grade": grade }, GRADES[grade]),
    chose,
    grade !== "best" && [" ", betterMove(ruleset, dice, best, points_lost)],
  ];
}

/**
 * Explain how the mistakes shown add up to the total under "Choices".
 * @type {(review: Api.SeatReview, shown: Api.DecisionReview[]) => string}
 */
function accountFor({ points_lost, decisions }, shown) {
  const staked = costOf(decisions.filter(isGamble));
  const sums = [points_lost, costOf(shown), staked, Math.abs(points_lost - staked), 0];
  const [all, cost, given, slips, nothing] = sums.map(tenths);
  if (all === nothing) return t("No points were lost to choices.");
  const gambled = given !== nothing;

  function aboutMistakes() {
    if (slips === nothing) return t("No mistakes.");
    if (!shown.length) {
      return gambled
        ? t("No mistake cost 2 points or more. Smaller slips add up to {slips}.", { slips })
        : t("No choice cost 2 points or more. Smaller slips add up to {slips}.", { slips });
    }
    return cost === all
      ? // Translators: "This" and "These" are the mistakes listed below.
        tn(
          "This cost all of the {all} points lost to choices.",
          "These cost all of the {all} points lost to choices.",
          shown.length,
          { all },
        )
      : tn(
          "This cost {cost} of the {all} points lost to choices.",
          "These cost {cost} of the {all} points lost to choices.",
          shown.length,
          { cost, all },
        );
  }

  const toWin = gambled ? [t("Playing for the win gave up {given}.", { given })] : [];
  return [aboutMistakes(), ...toWin].join(" ");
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
        h(
          "span.spread",
          t("Round {round}", { round: decision.round }),
          decision.dice && hand(ruleset, decision.dice),
        ),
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
      h("h2", t("Costliest mistakes")),
      game.seats.some(isMine) && afterGame(game, review),
    ),
    costliest,
    gambles.length > 0 && [
      h("h2", t("Played to win")),
      h(
        "p.muted",
        t("These gave up points for the best chance of winning, so they are no mistakes."),
      ),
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
    [t("Luck"), (seat) => seat.luck, true],
    [t("Choices"), (seat) => -seat.points_lost, true],
    [tx("points lost to the clock", "Clock"), (seat) => -seat.points_lost_to_clock, timed],
    [tx("points", "Unplayed"), (seat) => seat.total - seat.expected_total, unfinished],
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
  const headings = [
    h("span.unseen", t("Player")),
    ...columns.map(([heading]) => heading),
    t("Total"),
  ];
  return [
    h(
      "p.muted",
      t("Perfect play averages {points}.", { points: number(review[0].expected_start, 1) }),
      " ",
      t("From there, the dice gave or took their luck, and choices cost the rest."),
      timed && [" ", t("“Clock” is what its choices cost, after time ran out.")],
      unfinished && [" ", t("“Unplayed” is what the boxes left open were still worth.")],
    ),
    figures(t("Luck against skill"), headings, h("tbody", rows)),
  ];
}
