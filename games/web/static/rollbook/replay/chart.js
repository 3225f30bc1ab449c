// Chart each player's score and expected final score, step by step.

import { seatName } from "../table/names.js";
import { badge } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { number, series } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { Plot } from "../ui/plot.js";
import { isMistake } from "./review.js";
import { reviewOf } from "./steps.js";

/** @import { Point } from "../ui/plot.js" */
/** @import { Timeline } from "./timeline.js" */

const MARKS = {
  score: tx("key of a chart", "score"),
  expected: tx("key of a chart", "expected final score"),
  mistake: tx("key of a chart", "mistake"),
};

/** @type {(timeline: Timeline, review: Api.SeatReview) => Point[]} */
function expectations({ steps }, review) {
  let expected = review.expected_start;
  return steps.map((step, index) => {
    const { decision, roll } = reviewOf(step, [review]);
    expected = (decision ?? roll)?.expected_total ?? expected;
    return [index, expected];
  });
}

/** @type {(timeline: Timeline, plot: Plot) => import("../ui/dom.js").Child} */
export const roundLabels = ({ steps }, plot) =>
  [1, 4, 7, 10, 13].map((round) => {
    const index = steps.findIndex(({ game }) => game.turn?.round === round);
    // Translators: short for "Round {round}", on a chart's axis.
    return index >= 0 && plot.label(index, t("R{round}", { round }));
  });

/** @param {Timeline} timeline */
export const seekOnClick = (timeline) => ({
  /** @param {MouseEvent & {currentTarget: Element}} event */
  onclick({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    timeline.seek(Math.round(((clientX - left) / width) * timeline.last));
  },
});

/** @type {(timeline: Timeline, review: Api.SeatReview[]) => HTMLElement[]} */
export function chart(timeline, review) {
  const { steps, last } = timeline;
  const ended = steps[last].game;
  const { seats } = ended;
  /** @type {Point[][]} */
  const scores = seats.map(({ seat }) =>
    steps.map(({ game }, index) => [index, game.seats[seat - 1].scorecard.total]),
  );
  const expected = review.map((seat) => expectations(timeline, seat));
  const plot = new Plot(
    last,
    [...scores, ...expected].flat().map(([, points]) => points),
  );
  const slips = review.map(({ decisions }, index) =>
    decisions
      .filter(isMistake)
      .map(({ seq }) => plot.dot(expected[index][timeline.indexOf(seq, true)], { class: "slip" })),
  );
  const marks = [
    plot.cursor(timeline.index),
    scores.map((points, index) => plot.line(points, { "data-seat": index + 1 })),
    expected.map((points, index) =>
      plot.line(points, { "data-seat": index + 1, class: "expected" }),
    ),
    slips,
    roundLabels(timeline, plot),
  ];
  const totals = series(
    seats.map((seat) => `${seatName(ended, seat)} ${number(seat.scorecard.total)}`),
  );
  const key = Object.entries(review.length ? MARKS : { score: MARKS.score });
  return [
    plot.draw(
      t("Scores through the game, ending at {totals}.", { totals }),
      marks,
      seekOnClick(timeline),
    ),
    h(
      "p.actions.key",
      seats.map((seat) => badge(ended, seat)),
      key.map(([mark, name]) => h("span.row", { "data-mark": mark }, name)),
    ),
  ];
}
