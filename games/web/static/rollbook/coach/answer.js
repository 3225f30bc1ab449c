// Show how a move tried in practice compares with the best.

import { hand } from "../table/dice.js";
import { describeMove } from "../table/words.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { figures, row } from "../ui/tables.js";
import { betterMove, choice } from "./choices.js";
import { finalScore, loss, shortlist } from "./moves.js";

/** @import { Move } from "./moves.js" */
/** @typedef {{category: string} | {keep: number[], loaded_face: number | null}} Try */

/** The limits on points lost for a best and for a good move, as in the review. */
const [BEST, GOOD] = [0.001, 0.5];

/**
 * Return a key for comparing moves. Keeps of the same faces get the same key.
 * @type {(dice: number[] | null, move: Try) => string}
 */
const identity = (dice, move) =>
  "category" in move
    ? move.category
    : `${move.keep.map((position) => dice?.[position]).sort()} ${move.loaded_face}`;

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Mistake} mistake
 * @param {number} total of the card so far
 * @param {Move[]} moves every one that there is, best first
 * @param {Try} tried
 */
export function judge(ruleset, { position: { dice }, chosen, ...then }, total, moves, tried) {
  const made = moves.find((move) => identity(dice, move) === identity(dice, tried));
  if (!made) throw new Error("The advice lacks a move that the table allowed.");
  const [best] = moves;
  const lost = best.expected_remaining - made.expected_remaining;
  const rows = [...new Set([...shortlist(moves, dice), made])]
    .sort((a, b) => b.expected_remaining - a.expected_remaining)
    .map((move) =>
      row(
        [
          [
            describeMove(ruleset, dice, move),
            move === made && h("strong", " ", tx("your move", "(yours)")),
          ],
          number(finalScore(total, move), 1),
        ],
        { "aria-current": move === made },
      ),
    );
  const verdict =
    lost < BEST ? t("The best move") : lost < GOOD ? t("A good move") : t("Not the best");
  const lesson = [
    dice && hand(ruleset, dice),
    lost >= BEST && h("p", betterMove(ruleset, dice, best, lost)),
    lost >= GOOD && identity(dice, tried) === identity(dice, chosen) && then.advice
      ? h("p", then.advice)
      : null,
  ];
  const workings = [
    figures(t("The best moves"), [tx("in a game", "Move"), t("Final score")], h("tbody", rows)),
    h(
      "small.muted",
      choice(ruleset, dice, chosen, "youEarlier"),
      " ",
      t("That cost {points} points.", { points: loss(then.points_lost) }),
      " ",
      t("Final scores are averages, with perfect play from here on."),
    ),
  ];
  return { verdict, lesson, workings, solved: lost < GOOD };
}
