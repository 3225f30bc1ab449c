// Chart each seat's chance of winning through a replay, and the step at which the game turned.

import { roundLabels, seekOnClick } from "../replay/chart.js";
import { narrateStep, reviewOf } from "../replay/steps.js";
import { seatName } from "../table/names.js";
import { player } from "../table/seats.js";
import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { listed, percent } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Plot } from "../ui/plot.js";
import { odds } from "./moves.js";

/** @import { Timeline } from "../replay/timeline.js" */

/** @param {Api.SeatReview[]} review of several seats, made before the server had their chances */
export const lacksChances = (review) =>
  review.length > 1 && review.some(({ rolls }) => rolls.some(({ chances }) => !chances));

/**
 * Return the chances of winning, indexed by step and then by seat.
 * @type {(timeline: Timeline, review: Api.SeatReview[]) => number[][]}
 */
function chancesAt({ steps }, review) {
  let chances = review.map(() => 1 / review.length);
  return steps.map((step) => {
    const { seats, winners, ended_at } = step.game;
    if (ended_at) return seats.map(({ seat }) => (winners.includes(seat) ? 1 / winners.length : 0));
    const { decision, roll } = reviewOf(step, review);
    if (step.event.type !== "player_resigned") {
      return (chances = (decision ?? roll)?.chances ?? chances);
    }
    // The review has no figure until the next move, so share out the resigned seat's chance.
    const left = seats.map(({ resigned }, n) => (resigned ? 0 : chances[n] + Number.EPSILON));
    const sum = left.reduce((a, b) => a + b) || 1;
    return (chances = left.map((chance) => chance / sum));
  });
}

/**
 * Return the step at which the chance rose most, or 0 if it never rose.
 * @type {(chances: number[]) => number}
 */
function steepest(chances) {
  const rises = chances.map((chance, index) => (index ? chance - chances[index - 1] : 0));
  return rises.indexOf(Math.max(...rises));
}

/** @param {number} seat */
const sample = (seat) =>
  svg(
    "svg.sample",
    { viewBox: "0 0 36 8", "aria-hidden": true },
    svg("polyline", { points: "0,4 36,4", "data-seat": seat }),
  );

/**
 * @param {Timeline} timeline
 * @param {Api.Ruleset} ruleset
 * @param {Api.SeatReview[]} review
 * @param {(seq: number, atChoice?: boolean) => void} jump
 * @returns {() => import("../ui/dom.js").Child} a function that draws the chart at the current step
 */
export function race(timeline, ruleset, review, jump) {
  const { steps, last } = timeline;
  const ended = steps[last].game;
  const chances = chancesAt(timeline, review);
  const winners = ended.winners.map((seat) => ended.seats[seat - 1]);
  const theirs = chances.map((all) => winners.reduce((sum, { seat }) => sum + all[seat - 1], 0));
  const turning = steepest(theirs);
  const plot = new Plot(last, [0, 100], (value) => percent(value / 100));

  /** @param {number} index a step's */
  function gambleAt(index) {
    const { decision } = reviewOf(steps[index], review);
    return decision?.best_to_win ? decision : null;
  }

  /**
   * Format a chance, to the same precision as the step's verdict if that shows one too.
   * @type {(chance: number, index: number) => string}
   */
  const shown = (chance, index) => odds(chance, gambleAt(index) ? 1 : 0);

  /** Explain why the verdict on a move made for the win and the graph show different chances. */
  function difference() {
    const { index, frame } = timeline;
    const gamble = gambleAt(index);
    if (!gamble) return null;
    const seat = ended.seats[Number(frame.event.seat) - 1];
    const toWin = shown(gamble.move.chance ?? 0, index);
    const forPoints = shown(chances[index][seat.seat - 1], index);
    if (toWin === forPoints) return null;
    return h(
      "p.difference",
      t(
        "After this move the chance for {name} is {toWin} if every later move is made for the win too. The graph shows {forPoints} because it assumes play for points.",
        { name: seatName(ended, seat), toWin, forPoints },
      ),
    );
  }

  function turningPoint() {
    const [before, step] = [steps[turning - 1], steps[turning]];
    const round = before.game.turn?.round;
    const names = listed(winners.map((seat) => seatName(ended, seat)));
    const [from, to] = [turning - 1, turning].map((index) => shown(theirs[index], index));
    const rise = t("The chance of a win for {names} rose from {from} to {to}.", {
      names,
      from,
      to,
    });
    return h(
      "div.spread.turning",
      h(
        "p",
        h("strong", round ? t("Turning point, round {round}.", { round }) : t("Turning point.")),
        ` ${narrateStep(ruleset, step) ?? ""} ${rise}`,
      ),
      button(t("Show the turning point"), () => jump(step.event.seq, step.isChoice)),
    );
  }

  function draw() {
    const marks = [
      plot.cursor(timeline.index),
      ended.seats.map(({ seat }) =>
        plot.line(
          chances.map((all, index) => [index, 100 * all[seat - 1]]),
          { "data-seat": seat },
        ),
      ),
      turning > 0 &&
        winners.map(({ seat }) =>
          plot.dot([turning, 100 * chances[turning][seat - 1]], { class: "ring", r: 7 }),
        ),
      roundLabels(timeline, plot),
    ];
    const now = ended.seats.map((seat) =>
      h(
        "li.row",
        sample(seat.seat),
        player(ended, seat),
        h("strong", shown(chances[timeline.index][seat.seat - 1], timeline.index)),
      ),
    );
    const description = t("Each player’s chance of winning. The figures for this step follow.");
    return [
      plot.draw(description, marks, seekOnClick(timeline)),
      h("ul.actions", { "aria-label": t("Chances at this step") }, now),
      difference(),
      turning > 0 && turningPoint(),
      h(
        "small.muted",
        t("The figures are for the replay’s step, if everyone then played perfectly for points."),
        turning > 0 && [" ", t("The ring marks the step that did most for the winner.")],
      ),
    ];
  }

  return draw;
}
