// Interpret the solver's ranking of the moves in a position.

import { number, percent, tenths } from "../ui/format.js";
import { t } from "../ui/language.js";

/** @typedef {Api.ScoreMove | Api.RollMove} Move */

const SHOWN_MOVES = 3;

/**
 * Return the best few moves. With loaded dice, list each keep only with its best loaded face.
 * @type {(moves: Move[], dice: number[] | null) => Move[]}
 */
export function shortlist(moves, dice) {
  const choice = (/** @type {Move} */ move) => ("keep" in move && dice ? String(move.keep) : move);
  const choices = moves.map(choice);
  return moves
    .filter((_, index) => choices.indexOf(choices[index]) === index)
    .slice(0, SHOWN_MOVES);
}

/**
 * Return a move's expected final score, rounded so that a lead matches the figures shown.
 * @type {(total: number, move: Move) => number}
 */
export const finalScore = (total, move) => Math.round(10 * (total + move.expected_remaining)) / 10;

/** @param {number} points a loss, which never reads as 0 */
export const loss = (points) => (points < 0.1 ? number(points, 3) : tenths(points));

/** @type {(chance: number, digits?: number) => string} 0% and 100% only if it is certain */
export function odds(chance, digits = 0) {
  const least = 10 ** -(digits + 2);
  if (chance === 0 || chance === 1) return percent(chance);
  if (chance < least) return t("under {percent}", { percent: percent(least, digits) });
  return chance > 1 - least
    ? t("over {percent}", { percent: percent(1 - least, digits) })
    : percent(chance, digits);
}
