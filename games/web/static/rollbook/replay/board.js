// The table as one step of a replay left it.

import { tray } from "../table/dice.js";
import { scorecard } from "../table/scorecard.js";
import { seatStrip } from "../table/seats.js";
import { isMine, narrate } from "../table/words.js";
import { h } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { verdict } from "./review.js";
import { transport } from "./transport.js";

/** @import { Timeline } from "./timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {Api.Ruleset} ruleset
 * @param {AbortSignal} signal
 * @returns {(review: Api.SeatReview[]) => HTMLElement} draws it as the replay now stands
 */
export function board(timeline, ruleset, signal) {
  const drawTransport = transport(timeline, signal);
  let peek = { seat: 0, index: -1 };

  /** @param {number} seat */
  function show(seat) {
    peek = { seat, index: timeline.index };
    timeline.pause();
  }

  return (review) => {
    const { event, game } = timeline.frame;
    const data = /** @type {Partial<Api.DiceRolled & Api.CategoryScored>} */ (event.data);
    const usual = event.seat ?? game.seats.find(isMine)?.seat ?? game.winners[0] ?? 1;
    const seat = peek.index === timeline.index ? peek.seat : usual;
    const options = game.turn?.seat === seat ? game.turn.options : [];
    const latest = event.seat === seat ? data.category : undefined;
    const decision = review.flatMap((each) => each.decisions).find(({ seq }) => seq === event.seq);
    const roll = review.flatMap((each) => each.rolls).find(({ seq }) => seq === event.seq);
    const dice = data.dice ?? lastDice(timeline);
    return h(
      "div.table.replay",
      seatStrip({ ...game, turn: null }, seat, show),
      scorecard(ruleset, game.seats[seat - 1], { options, latest }),
      h(
        "section.felt",
        { "aria-label": "Table" },
        h(
          "p.prompt",
          h("span", { "aria-live": "polite" }, narrate(ruleset, timeline.frame)),
          data.round && h("span.tag", `Round ${data.round}`),
        ),
        tray(ruleset, { dice, kept: data.kept ?? [], roll: String(dice) }),
        drawTransport(),
      ),
      h(
        "div.aside.commentary",
        decision && verdict(ruleset, decision),
        roll && h("p.muted", `Luck of this roll: ${signed(roll.luck)} points.`),
        !data.dice && h("p.muted", "Press play, or step with the buttons or the arrow keys."),
      ),
    );
  };
}

/** @param {Timeline} timeline */
function lastDice({ steps, index }) {
  const thrown = steps.slice(0, index).findLast(({ game }) => game.turn?.dice);
  return thrown?.game.turn?.dice ?? null;
}
