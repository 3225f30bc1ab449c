// Draw the panels of the progress page: a player's losses beside everyone's.

import { withQuery } from "../api/http.js";
import { variantId } from "../stats/filters.js";
import { hand } from "../table/dice.js";
import { boxName } from "../table/words.js";
import { h } from "../ui/dom.js";
import { calendarDay, number, signed, tenths } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { Plot } from "../ui/plot.js";
import { empty } from "../ui/states.js";
import { figures, panel, row, tiles } from "../ui/tables.js";
import { betterMove, choice } from "./choices.js";
import { replayPath } from "./links.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Point } from "../ui/plot.js" */
/** @typedef {{points_lost_per_game: number | null, everyone: number | null}} Loss */

const LISTED_WEEKS = 4;
/** @type {Record<string, string>} */
const KINDS = {
  load: t("Face for the first roll"),
  first_keep: t("First keep"),
  second_keep: t("Second keep"),
  third_keep: t("Third keep"),
  fourth_keep: t("Fourth keep"),
  box: t("Filling a box"),
};

/** @param {number | null} value */
const points = (value) => (value === null ? "–" : tenths(value));

/** @type {(insights: Api.Insights, mine: boolean) => HTMLElement} */
function headlines({ games, points_lost_per_game, everyone, luck, luck_per_game }, mine) {
  return tiles([
    [
      tx("number of games", "Reviewed"),
      number(games),
      mine ? t("Full cards, public and private") : t("Full cards, public ones only"),
    ],
    [t("Lost to choices"), points(points_lost_per_game), t("Points a game, against perfect play")],
    [t("Everyone loses"), points(everyone), t("Points a game, over all public cards")],
    [
      t("Luck so far"),
      signed(luck),
      t("Points that the dice gave or took: {points} a game", {
        points: signed(luck_per_game ?? 0),
      }),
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
    plot.draw(t("Points lost a game, in each week played. The latest are listed below."), marks),
    h(
      "p.actions.key",
      h("span.row", { "data-mark": "own" }, who),
      h("span.row", { "data-mark": "expected-of-everyone" }, t("Everyone")),
      tn("{count} week played since {date}", "{count} weeks played since {date}", weeks.length, {
        date: calendarDay(weeks[0].week),
      }),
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
    t("Week by week"),
    h("p.muted", t("Points lost a game. Lower is better.")),
    weeks.length > 1 && weekly(weeks, who),
    // Translators: the heading of a column of dates.
    figures(
      t("The latest weeks"),
      [t("Week of"), t("Games"), who, t("Everyone")],
      h("tbody", rows),
    ),
    weeks.length === 1 && h("p.muted", t("A graph appears with a second week of play.")),
  );
}

/** @type {(title: string, heading: string, about: string, who: string, losses: [string, Loss][]) => HTMLElement} */
function compared(title, heading, about, who, losses) {
  const max = Math.max(...losses.map(([, each]) => each.points_lost_per_game ?? 0)) || 1;
  const rows = losses.map(([name, { points_lost_per_game: value, everyone }]) =>
    row([
      h("span.measured", name, h("progress", { value: value ?? 0, max, "aria-hidden": true })),
      points(value),
      points(everyone),
    ]),
  );
  return panel(
    title,
    h("p.muted", about),
    figures(title, [heading, who, t("Everyone")], h("tbody", rows)),
  );
}

/** @type {(ruleset: Api.Ruleset, each: Api.HabitLoss, mine: boolean) => HTMLElement} */
function habit(ruleset, { habit, name, advice, example, ...cost }, mine) {
  const { dice } = example.position;
  const practice = withQuery("/practice", { game: variantId(example), habit });
  const lost = {
    total: points(cost.points_lost),
    each: points(cost.points_lost_per_game),
    everyone: points(cost.everyone),
  };
  const summary =
    cost.everyone === null
      ? tn(
          "{count} time, for {total} points in all: {each} a game.",
          "{count} times, for {total} points in all: {each} a game.",
          cost.count,
          lost,
        )
      : tn(
          "{count} time, for {total} points in all: {each} a game, against everyone’s {everyone}.",
          "{count} times, for {total} points in all: {each} a game, against everyone’s {everyone}.",
          cost.count,
          lost,
        );
  return h(
    "li.panel.stack.habit",
    h("h3", name),
    h("p", advice),
    h("p.muted", summary),
    h(
      "p.spread",
      t("For example, in round {round}", { round: example.round }),
      dice && hand(ruleset, dice),
    ),
    h(
      "p",
      choice(ruleset, dice, example.chosen, "unnamed"),
      " ",
      betterMove(ruleset, dice, example.best, example.points_lost),
    ),
    example.advice !== advice && h("p", example.advice),
    h(
      "div.actions",
      h("a.button", { href: replayPath(example) }, t("Open the example")),
      mine && h("a.button", { href: practice }, t("Practise this")),
    ),
  );
}

/** @type {(ruleset: Api.Ruleset, insights: Api.Insights, mine: boolean) => Child} */
export function panels(ruleset, insights, mine) {
  const { by_week, by_kind, by_box, habits } = insights;
  const who = mine ? t("You") : t("Player");
  const kinds = compared(
    t("By decision"),
    t("Decision"),
    t("Points lost a game, by the kind of move that was made."),
    who,
    by_kind.map((each) => [KINDS[each.kind] ?? tx("kind of move", "Other"), each]),
  );
  const boxes = compared(
    t("By box"),
    t("Box"),
    t("Points lost a game, in the turns that ended in each box."),
    who,
    by_box.map((each) => [boxName(ruleset, each.category), each]),
  );
  const cards = habits.map((each) => habit(ruleset, each, mine));
  return [
    headlines(insights, mine),
    trend(by_week, who),
    h(
      "section.stack",
      h("h2", t("Costliest habits")),
      cards.length ? h("ol.pair", cards) : empty(t("No habit has cost points in these games.")),
    ),
    h("div.pair.losses", kinds, boxes),
  ];
}
