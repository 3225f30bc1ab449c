// Draw the dice and the cards as they were after one step of a replay.

import { tray } from "../table/dice.js";
import { isMine } from "../table/names.js";
import { scorecard } from "../table/scorecard.js";
import { seatStrip } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { verdict } from "./review.js";
import { narrateStep, reviewOf } from "./steps.js";
import { transport } from "./transport.js";

/** @import { Timeline } from "./timeline.js" */
/** @typedef {Partial<Api.DiceRolled & Api.CategoryScored>} Data */

/**
 * @param {Timeline} timeline
 * @param {Api.Ruleset} ruleset
 * @param {AbortSignal} signal
 * @returns {(review: Api.SeatReview[]) => HTMLElement} a function that draws the current step
 */
export function board(timeline, ruleset, signal) {
  const drawTransport = transport(timeline, signal);

  return (review) => {
    const { event, game, isChoice } = timeline.frame;
    const data = /** @type {Data} */ (event.data);
    const usual = event.seat ?? game.seats.find(isMine)?.seat ?? game.winners[0] ?? 1;
    const seat = game.seats[timeline.seat - 1] ?? game.seats[usual - 1];
    const options = game.turn?.seat === seat.seat ? game.turn.options : [];
    const latest = event.seat === seat.seat ? data.category : undefined;
    const { decision, roll } = reviewOf(timeline.frame, review);
    const dice = isChoice
      ? (game.turn?.dice ?? null)
      : (data.dice ?? lastDice(timeline, event.seat ?? seat.seat));
    const felt = h(
      "section.felt",
      { "aria-label": tx("where the dice lie", "Table") },
      h(
        "p.prompt",
        h("span", { "aria-live": "polite" }, narrateStep(ruleset, timeline.frame)),
        data.round && h("span.tag", t("Round {round}", { round: data.round })),
      ),
      tray(ruleset, { dice, kept: data.kept ?? [], roll: String(dice) }),
      h(
        "p.commentary",
        decision && verdict(ruleset, decision, { namesMove: !isChoice }),
        roll && [" ", t("Luck of this roll: {luck} points.", { luck: signed(roll.luck) })],
        !data.dice && t("Press play, or step with the buttons or the arrow keys."),
      ),
      drawTransport(),
    );
    return h(
      "div.table.replay",
      h(
        "div.stage",
        seatStrip({ ...game, turn: null }, seat.seat, (peeked) => timeline.peek(peeked)),
        scorecard(ruleset, game, seat, { options, latest }),
        felt,
      ),
    );
  };
}

/**
 * Return the seat's latest dice in this turn. At the last step, return its final dice.
 * @type {(timeline: Timeline, seat: number) => number[] | null}
 */
function lastDice({ steps, index, last }, seat) {
  const earlier = steps.slice(0, index).map(({ event }) => event);
  const thrown = earlier.findLast((event) => event.seat === seat && "dice" in event.data);
  if (!thrown || (thrown.type !== "dice_rolled" && index < last)) return null;
  return /** @type {Data} */ (thrown.data).dice ?? null;
}
