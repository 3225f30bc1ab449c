// Draw the charts that both a player's page and the site's statistics use.

import { get, getAll } from "../api/http.js";
import { die, faceName } from "../table/dice.js";
import { boxName } from "../table/words.js";
import { h } from "../ui/dom.js";
import { day, number, percent } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { Plot } from "../ui/plot.js";
import { empty, loading } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Query } from "../api/http.js" */
/** @import { Variant } from "./filters.js" */

/** @type {(title: string, path: string, query: Query, draw: (row: any) => Child) => HTMLElement} */
function statsPanel(title, path, query, draw) {
  async function load() {
    const [found] = (await get(path, query)).results;
    return found ? draw(found) : empty(t("No public game to count yet."));
  }
  return panel(title, loading(load));
}

/** @type {(variant: Variant, filters: Query) => HTMLElement} */
export const scoresPanel = ({ query }, filters) =>
  statsPanel(t("Scores in public games"), "/stats/scores", { ...query, ...filters }, histogram);

/** @type {(variant: Variant, filters: Query) => HTMLElement} */
export const dicePanel = ({ query, ruleset }, filters) =>
  statsPanel(t("Dice thrown"), "/stats/dice", { ...query, ...filters }, (dice) =>
    faces(ruleset, dice),
  );

/** @type {(variant: Variant, filters: Query) => HTMLElement} */
export const boxesPanel = ({ query, ruleset }, filters) =>
  statsPanel(t("Boxes"), "/stats/categories", { ...query, ...filters }, (stats) =>
    boxes(
      ruleset,
      stats,
      tn("From {count} public card.", "From {count} public cards.", stats.cards),
    ),
  );

/** @type {(variant: Variant, player: string) => HTMLElement} */
export function ratingPanel({ query }, player) {
  const load = async () =>
    ratings(await getAll(`/players/${encodeURIComponent(player)}/ratings`, query));
  return panel(t("Rating"), loading(load));
}

/** @param {Api.ScoreStats} stats */
function histogram({ histogram: bins, cards, resigned, average, max, percentiles }) {
  // Centre a histogram that has few bins, so that its bars are not stretched to fill the plot.
  const margin = Math.max(0, 14 - bins.length) / 2;
  const plot = new Plot(bins.length + 2 * margin, [0, ...bins.map((bin) => bin.cards)]);
  const every = Math.max(2, Math.ceil(bins.length / 6));
  const marks = bins.map((bin, index) => [
    plot.column(
      [margin + index, bin.cards],
      tn("{low} to {high}: {count} card", "{low} to {high}: {count} cards", bin.cards, {
        low: bin.low,
        high: bin.high,
      }),
    ),
    index % every === 0 && plot.label(margin + index, number(bin.low)),
  ]);
  const scores = { average: number(average, 1), median: number(percentiles.p50), highest: max };
  const summary = [
    tn(
      "{count} public card: average {average}, median {median}, highest {highest}.",
      "{count} public cards: average {average}, median {median}, highest {highest}.",
      cards,
      scores,
    ),
    resigned &&
      tn(
        "Of those, {count} resigned, with the points it had.",
        "Of those, {count} resigned, with the points they had.",
        resigned,
      ),
    t("Private games are left out."),
  ]
    .filter(Boolean)
    .join(" ");
  return [plot.draw(t("How many cards reached each score."), marks), h("p.muted", summary)];
}

/** @type {(value: number, max: number) => HTMLElement} */
const bar = (value, max) => h("progress", { value, max: max || 1, "aria-hidden": true });

/** @type {(ruleset: Api.Ruleset, stats: Api.DiceStats) => Child} */
function faces(ruleset, { faces, thrown, p_value }) {
  const most = Math.max(...faces.map((face) => face.thrown));
  const rows = faces.map(({ face, thrown, expected }) =>
    row([
      h(
        "span.barred",
        die(ruleset, face),
        h("span.unseen", faceName(ruleset, face)),
        bar(thrown, most),
      ),
      number(thrown),
      number(expected, 1),
    ]),
  );
  const verdict =
    p_value === null
      ? t("That is too few to judge.")
      : t("Honest dice stray this far or further {percent} of the time.", {
          percent: percent(p_value, 1),
        });
  return [
    figures(
      t("Faces thrown against expected"),
      [tx("of a die", "Face"), tx("number of dice", "Thrown"), tx("number of dice", "Expected")],
      h("tbody", rows),
    ),
    h(
      "p.muted",
      tn(
        "{count} die thrown in public games; a kept die counts once.",
        "{count} dice thrown in public games; a kept die counts once.",
        thrown,
      ),
      " ",
      verdict,
    ),
  ];
}

/** @type {(ruleset: Api.Ruleset, stats: {categories: Api.BoxStats[]}, source: string) => Child} `source` is a sentence */
export function boxes(ruleset, { categories }, source) {
  const most = Math.max(...categories.map(({ average }) => average ?? 0));
  const rows = categories.map(({ category, average, zero_rate }) =>
    row([
      h("span.barred.named", h("span", boxName(ruleset, category)), bar(average ?? 0, most)),
      average === null ? "–" : number(average, 1),
      zero_rate === null ? "–" : percent(zero_rate),
    ]),
  );
  return [
    figures(
      t("Average points in each box"),
      [t("Box"), t("Average"), t("Zeros")],
      h("tbody", rows),
    ),
    h("p.muted", source, " ", t("A box left open is not counted.")),
  ];
}

/** @param {Api.RatingChange[]} changes */
function ratings(changes) {
  if (!changes.length)
    return empty(t("No rated game yet. It takes two full accounts at one table."));
  const ordered = changes.toSorted((a, b) => Date.parse(a.ended_at) - Date.parse(b.ended_at));
  const values = [ordered[0].rating - ordered[0].change, ...ordered.map(({ rating }) => rating)];
  const plot = new Plot(ordered.length, values);
  const now = values[ordered.length];
  const marks = [plot.line(values.map((y, x) => [x, y])), plot.dot([ordered.length, now])];
  const summary = tn(
    "{rating} after {count} rated game since {date}.",
    "{rating} after {count} rated games since {date}.",
    ordered.length,
    { rating: number(now, 2), date: day(ordered[0].ended_at) },
  );
  return [plot.draw(t("The rating after each rated game."), marks), h("p.muted", summary)];
}
