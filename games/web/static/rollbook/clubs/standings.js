// Draw a club's standings and records, for all time or for one season.

import { rulesetsNamed } from "../api/rulesets.js";
import { QUIET, button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { lengthInAddress } from "../ui/router.js";
import { download } from "../ui/sharing.js";
import { empty } from "../ui/states.js";
import { figures, panel, place, row } from "../ui/tables.js";
import { winnersOf } from "./seasons.js";
import { halves, isMe, named } from "./words.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { LiveClub } from "./live-club.js" */

const FIRST = 20;
const MORE = 50;
const ALL_TIME = "all";
/** @type {Record<string, string>} */
const METRICS = {
  points: t("Points"),
  wins: t("Wins"),
  average: t("Average"),
  best: tx("best score", "Best"),
};
const SCORING = t(
  "A member earns a point for each member who finishes below them, and half for each tie.",
);

/**
 * Read from the address what the figures cover. By default that is the season now running.
 * @param {LiveClub} live
 */
export async function coverage(live) {
  /** @type {Api.Season[]} */
  const seasons = await live.getAll("/seasons");
  const wanted = live.chosen("season") || live.club.current_season?.id;
  const season = seasons.find(({ id }) => id === wanted);
  const rulesets = await rulesetsNamed(live.club.rulesets);
  const onlyOne = rulesets.size === 1 ? live.club.rulesets[0] : undefined;
  const ruleset = season?.ruleset ?? rulesets.get(live.chosen("ruleset"))?.id ?? onlyOne;
  return { seasons, season, rulesets, ruleset, query: { season: season?.id, ruleset } };
}

/** @typedef {Awaited<ReturnType<typeof coverage>>} Coverage */

/** @type {(live: LiveClub, covered: Coverage) => import("../ui/dom.js").Child} */
export function coveragePickers(live, { seasons, season, rulesets, ruleset }) {
  /** @type {(items: Iterable<{id: string, name: string}>) => Choice[]} */
  const choices = (items) => [...items].map(({ id, name }) => [id, name]);
  return [
    seasons.length > 0 &&
      select({
        label: t("Season"),
        choices: [[ALL_TIME, t("All time")], ...choices(seasons)],
        value: season?.id ?? ALL_TIME,
        pick: (id) => live.choose({ season: id }),
      }),
    rulesets.size > 1 &&
      !season?.ruleset &&
      select({
        label: t("Rules"),
        choices: [["", t("All rules")], ...choices(rulesets.values())],
        value: ruleset ?? "",
        pick: (id) => live.choose({ ruleset: id }),
      }),
  ];
}

/** @type {(live: LiveClub, covered: Coverage) => Promise<HTMLElement>} */
export async function standings(live, covered) {
  // Totals under different rules cannot be compared, so averages and bests need one ruleset.
  const metrics = covered.ruleset ? Object.keys(METRICS) : ["points", "wins"];
  const metric = metrics.find((each) => each === live.chosen("metric")) ?? "points";
  const [query, shown] = [{ ...covered.query, metric }, lengthInAddress("rows", FIRST)];
  const { found, hasMore } = await live.first("/standings", shown, query);
  // A phone has room for three columns of figures, so the last one follows the ranking.
  const last = metric === "wins" ? "points" : metric;

  /** @param {Api.ClubStanding} line */
  function draw({ rank, member, games, wins, points, average, best }) {
    const versus = live.link({ show: "versus", opponent: member.id, ...covered.query });
    const figure = {
      points: halves(points),
      average: number(average ?? 0, 1),
      best: number(best ?? 0),
    }[last];
    return row(
      [
        h("span.row", place(rank), h("a", { href: versus }, named(member))),
        number(games),
        number(wins),
        h("strong", figure),
      ],
      { "aria-current": isMe(member), "data-key": member.id },
    );
  }

  const rankBy = select({
    label: t("Ranked by"),
    choices: metrics.map((id) => [id, METRICS[id]]),
    value: metric,
    pick: (id) => live.choose({ metric: id }),
  });
  const save = () => download(live.path("/standings.csv", query), "standings.csv");
  const headings = [t("Member"), t("Games"), t("Wins"), METRICS[last]];
  return panel(
    t("Standings"),
    h("div.club-filters", coveragePickers(live, covered), found.length > 0 && rankBy),
    covered.season && winnersOf(covered.season),
    found.length
      ? figures(t("Standings"), headings, h("tbody", found.map(draw)))
      : empty(t("No result counts here yet.")),
    hasMore && button(t("Show more"), () => live.choose({ rows: shown + MORE })),
    h("small.muted", SCORING),
    found.length > 0 && h("div.actions", button(t("Download as CSV"), save, QUIET)),
  );
}

/** @type {(live: LiveClub, covered: Coverage) => Promise<HTMLElement | null>} */
export async function records(live, { query, rulesets }) {
  /** @type {Api.ClubRecords} */
  const { best_scores, most_wins, most_games, longest_streak } = await live.get("/records", query);
  /** @type {(label: string, member: Api.ClubMember, figure: number) => HTMLElement} */
  const line = (label, member, figure) =>
    row([label, h("span.holder", named(member)), h("strong", number(figure))]);
  const lines = [
    ...best_scores.map(({ ruleset, member, score }) =>
      line(
        t("Best score at {ruleset}", { ruleset: rulesets.get(ruleset)?.name ?? ruleset }),
        member,
        score,
      ),
    ),
    most_wins && line(t("Most wins"), most_wins.member, most_wins.count),
    longest_streak && line(t("Most wins in a row"), longest_streak.member, longest_streak.count),
    most_games && line(t("Most games"), most_games.member, most_games.count),
  ];
  if (!lines.some(Boolean)) return null;
  return panel(
    tx("best achievements", "Records"),
    figures(
      tx("best achievements", "Records"),
      [tx("best achievements", "Record"), t("Held by"), tx("a record’s number", "Figure")],
      h("tbody", lines),
    ),
  );
}
