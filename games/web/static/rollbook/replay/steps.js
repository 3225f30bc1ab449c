// Describe a step of a replay, and find the review's entry for it.

import { choice } from "../coach/choices.js";
import { isYou, seatName } from "../table/names.js";
import { narrate } from "../table/words.js";

/** @import { Step } from "./timeline.js" */

/** @type {(ruleset: Api.Ruleset, step: Step) => string | null} */
export function narrateStep(ruleset, step) {
  if (!step.isChoice) return narrate(ruleset, step);
  const { event, game } = step;
  const { kept, loaded_face } = /** @type {Api.DiceRolled} */ (event.data);
  const seat = game.seats[Number(event.seat) - 1];
  const who = event.by === "system" ? "clock" : isYou(game, seat) ? "you" : "named";
  const move = /** @type {Api.RollMove} */ ({ keep: kept, loaded_face });
  return choice(ruleset, game.turn?.dice ?? null, move, who, seatName(game, seat));
}

/**
 * Finds the decision or the roll that a step shows. A step never shows both.
 * @param {Step} step
 * @param {Api.SeatReview[]} review
 * @returns {{decision?: Api.DecisionReview, roll?: Api.RollReview}}
 */
export function reviewOf({ event, isChoice }, review) {
  const own = review.find(({ seat }) => seat === event.seat);
  return event.type === "dice_rolled" && !isChoice
    ? { roll: own?.rolls.find(({ seq }) => seq === event.seq) }
    : { decision: own?.decisions.find(({ seq }) => seq === event.seq) };
}
