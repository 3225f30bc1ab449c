// Draw the panels of the progress page: a player's losses beside everyone's.

import { withQuery } from "../api/http.js";
import { variantId } from "../stats/filters.js";
import { hand } from "../table/dice.js";
import { boxName, describeMove } from "../table/words.js";
import { h } from "../ui/dom.js";
import { calendarDay, count, number, signed, tenths } from "../ui/format.js";
import { Plot } from "../ui/plot.js";
import { empty } from "../ui/states.js";
import { figures, panel, row, tiles } from "../ui/tables.js";
import { replayPath } from "./links.js";
import { loss } from "./moves.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Point } from "../ui/plot.js" */
/** @typedef {{points_lost_per_game: number | null, everyone: number | null}} Loss */

const LISTED_WEEKS = 4;
/** @type {Record<string, string>} */
const KINDS = {
  load: "Face for the first roll",
  first_keep: "First keep",
  second_keep: "Second keep",
  third_keep: "Third keep",
  fourth_keep: "Fourth keep",
  box: "Filling a box",
};

/** @param {number | null} value */
const points = (value) => (value === null ? "–" : tenths(value));

/** @type {(insights: Api.Insights, mine: boolean) => HTMLElement} */
function headlines({ games, points_lost_per_game, everyone, luck, luck_per_game }, mine) {
  return tiles([
    ["Reviewed", number(games), `Full cards, public ${mine ? "and private" : "ones only"}`],
    ["Lost to choices", points(points_lost_per_game), "Points a game, against perfect play"],
    ["Everyone loses", points(everyone), "Points a game, over all public cards"],
    [
      "Luck so far",
      signed(luck),
      `Points that the dice gave or took: ${signed(luck_per_game ?? 0)} a game`,
    ],
  ]);
}

/** @type {(weeks: Api.WeekLoss[], who: string) => HTMLElement[]} */
function weekly(weeks, who) {
  /** @type {(name: keyof Loss) => Point[]} */
  const series = (name) =>
    weeks.flatMap((week, x) => (week[name] === null ? [] : [[x + 0.5, week[name]]]));
  const [own, others] = [series("points_lost_per_game"), series("everyone")];
  const plot = new Plot(weeks.length, [0, ...[...own, ...others].map(([, y]) => y)]);
  const marks = [
    plot.line(others, { class: "expected everyone" }),
    plot.line(own),
    own.map((point) => plot.dot(point)),
  ];
  return [
    plot.draw("Points lost a game, in each week played. The latest are listed below.", marks),
    h(
      "p.actions.key",
      h("span.row", { "data-mark": "own" }, who),
      h("span.row", { "data-mark": "expected of everyone" }, "Everyone"),
      `${count(weeks.length, "week")} played since ${calendarDay(weeks[0].week)}`,
    ),
  ];
}

/** @type {(weeks: Api.WeekLoss[], who: string) => HTMLElement} */
function trend(weeks, who) {
  const rows = weeks
    .slice(-LISTED_WEEKS)
    .reverse()
    .map((each) =>
      row([
        calendarDay(each.week),
        number(each.games),
        points(each.points_lost_per_game),
        points(each.everyone),
      ]),
    );
  return panel(
    "Week by week",
    h("p.muted", "Points lost a game. Lower is better."),
    weeks.length > 1 && weekly(weeks, who),
    figures("The latest weeks", ["Week of", "Games", who, "Everyone"], h("tbody", rows)),
    weeks.length === 1 && h("p.muted", "A graph appears with a second week of play."),
  );
}

/** @type {(heading: string, about: string, who: string, losses: [string, Loss][]) => HTMLElement} */
function compared(heading, about, who, losses) {
  const max = Math.max(...losses.map(([, each]) => each.points_lost_per_game ?? 0)) || 1;
  const rows = losses.map(([name, { points_lost_per_game: value, everyone }]) =>
    row([
      h("span.measured", name, h("progress", { value: value ?? 0, max, "aria-hidden": true })),
      points(value),
      points(everyone),
    ]),
  );
  const title = `By ${heading.toLowerCase()}`;
  return panel(
    title,
    h("p.muted", about),
    figures(title, [heading, who, "Everyone"], h("tbody", rows)),
  );
}

/** @type {(ruleset: Api.Ruleset, each: Api.HabitLoss, mine: boolean) => HTMLElement} */
function habit(ruleset, { habit, name, advice, example, ...cost }, mine) {
  const { dice } = example.position;
  const practice = withQuery("/practice", { game: variantId(example), habit });
  const others = cost.everyone === null ? "" : `, against everyone’s ${points(cost.everyone)}`;
  return h(
    "li.panel.stack.habit",
    h("h3", name),
    h("p", advice),
    h(
      "p.muted",
      `${count(cost.count, "time")}, for ${points(cost.points_lost)} points in all: `,
      `${points(cost.points_lost_per_game)} a game${others}.`,
    ),
    h("p.spread", `For example, in round ${example.round}`, dice && hand(ruleset, dice)),
    h(
      "p",
      `Chose to ${describeMove(ruleset, dice, example.chosen)}. `,
      `Better by ${loss(example.points_lost)}: `,
      h("strong", describeMove(ruleset, dice, example.best)),
      ".",
    ),
    example.advice !== advice && h("p", example.advice),
    h(
      "div.actions",
      h("a.button", { href: replayPath(example) }, "Open the example"),
      mine && h("a.button", { href: practice }, "Practise this"),
    ),
  );
}

/** @type {(ruleset: Api.Ruleset, insights: Api.Insights, mine: boolean) => Child} */
export function panels(ruleset, insights, mine) {
  const { by_week, by_kind, by_box, habits } = insights;
  const who = mine ? "You" : "Player";
  const kinds = compared(
    "Decision",
    "Points lost a game, by the kind of move that was made.",
    who,
    by_kind.map((each) => [KINDS[each.kind] ?? "Other", each]),
  );
  const boxes = compared(
    "Box",
    "Points lost a game, in the turns that ended in each box.",
    who,
    by_box.map((each) => [boxName(ruleset, each.category), each]),
  );
  const cards = habits.map((each) => habit(ruleset, each, mine));
  return [
    headlines(insights, mine),
    trend(by_week, who),
    h(
      "section.stack",
      h("h2", "Costliest habits"),
      cards.length ? h("ol.pair", cards) : empty("No habit has cost points in these games."),
    ),
    h("div.pair.losses", kinds, boxes),
  ];
}
