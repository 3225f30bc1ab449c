import { get, getAll } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { filtered, mostPlayedFirst, recordOf, variantsFor } from "../stats/filters.js";
import { provisionalBoard, stillNeeded } from "../stats/provisional.js";
import { playerLink } from "../table/seats.js";
import { PRIMARY, radios, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayAndTime, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { empty, fill } from "../ui/states.js";
import { figures, place, row } from "../ui/tables.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Variant } from "../stats/filters.js" */

/** Figures have every digit that the ranks go by. */
const METRICS = {
  best: {
    label: tx("highest score", "Best"),
    digits: 0,
    counts: t("Each player’s highest full card, in public and private games."),
    entry: t("It takes one full card in this period."),
  },
  average: {
    label: t("Average"),
    digits: 2,
    counts: t(
      "The average of all a player’s cards, resigned and private ones too, but not claimed wins.",
    ),
    entry: t("It takes five games in this period."),
  },
  wins: {
    label: t("Rated wins"),
    digits: 0,
    counts: t("Wins in rated games only. A player’s own page counts wins over guests too."),
    entry: t("It takes a win in a game between players who have signed up."),
  },
  rating: {
    label: t("Rating"),
    digits: 2,
    counts: t("A cautious estimate of skill, from rated games. It starts at 0."),
    entry: t("It takes 10 rated games, against 5 different players who have signed up."),
  },
};
/** @type {Choice[]} */
const PERIODS = [
  ["all", t("All time")],
  ["month", t("Month")],
  ["week", t("Week")],
  ["day", t("Day")],
];

/** @type {Choice[]} */
const CIRCLES = [
  ["all", t("Everyone")],
  ["friends", t("Friends")],
];

/** @param {Api.Leaderboard} board */
function since({ period_start }) {
  if (!period_start) return null;
  const began = dayAndTime(period_start);
  return [" ", t("Periods follow UTC: this one began on {began}, your time.", { began })];
}

/** @type {(variant: Variant, metric: string, record?: Api.PlayerStats) => string} */
function whyNoPlace(variant, metric, record) {
  if (!record) return t("You have no ended game of {rules} yet.", { rules: variant.name });
  if (metric === "rating" && record.rating !== null && record.provisional) {
    const rating = number(record.rating, 2);
    // Translators: {needs} is a list such as "3 more rated games and 1 new opponent".
    return t("Your rating of {rating} is provisional. For a place you need {needs}.", {
      rating,
      needs: stillNeeded(record),
    });
  }
  return [
    t("You have no place here yet."),
    METRICS[/** @type {keyof METRICS} */ (metric)].entry,
  ].join(" ");
}

/**
 * @param {Variant} variant
 * @param {{metric: string, period: string, among: string | null}} view
 * @param {Api.PlayerStats} [record] the reader's
 */
async function board(variant, view, record) {
  const { label, digits, counts, entry } = METRICS[/** @type {keyof METRICS} */ (view.metric)];
  const { ruleset, loaded_dice } = variant.query;
  const [path, link, myId] = [`/leaderboards/${ruleset}`, `?game=${variant.id}`, me()?.id];
  const [query, established] = [{ ...view, loaded_dice }, view.metric === "rating" || null];
  /** @type {[Api.Leaderboard, Api.Leaderboard | undefined, HTMLElement | null]} */
  const [top, near, provisional] = await Promise.all([
    get(path, { ...query, established, limit: 20 }),
    myId && get(path, { ...query, established, around: myId, limit: 3 }),
    established && provisionalBoard(path, query, link),
  ]);
  const about = h("p.muted", counts, since(top));
  const noPlace = whyNoPlace(variant, view.metric, record);
  if (!top.results.length) {
    const play = h("a.button", PRIMARY, { href: `/new?ruleset=${ruleset}` }, t("Be the first"));
    const mine = established && record?.rated_games ? h("p.place", noPlace) : null;
    return [about, mine, empty([t("Nobody has a place yet."), entry].join(" "), play), provisional];
  }

  /** @param {Api.LeaderboardEntry} line */
  function draw({ rank, player, value, games, game_id }) {
    const figure = h("strong", number(value, digits));
    const replay =
      game_id &&
      h(
        "a",
        { href: `/games/${game_id}` },
        figure,
        h("span.unseen", ": ", tx("link to a game", "replay")),
      );
    const who = h("span.row", place(rank), playerLink(player, link));
    return row([who, number(games), replay || figure], { "aria-current": player.id === myId });
  }

  const mine = near?.results.find(({ player }) => player.id === myId);
  const myPlace =
    mine &&
    t("Your place: {rank}, with {value}.", { rank: mine.rank, value: number(mine.value, digits) });
  const body = h("tbody");
  const more = fill(body, top, draw);
  const games = ["wins", "rating"].includes(view.metric) ? t("Rated games") : t("Games");
  return [
    about,
    myId && h("p.place", myPlace ?? noPlace),
    h(
      "div.panel",
      figures(
        t("{rules}: {metric}", { rules: variant.name, metric: label }),
        [t("Player"), games, label],
        body,
      ),
    ),
    more,
    provisional,
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  const [records] = await Promise.all([me() ? getAll("/players/me/stats") : [], rulesets()]);
  const boards = filtered(
    visit,
    mostPlayedFirst(await variantsFor(visit.query, records), records),
    (variant, game, filter) => {
      /** @type {Choice[]} */
      const metrics = Object.entries(METRICS).map(([id, { label }]) => [id, label]);
      const metric = filter("metric", t("Ranked by"), metrics);
      const period = filter(
        "period",
        t("Period (UTC)"),
        metric.value === "rating" ? [PERIODS[0]] : PERIODS,
      );
      const circle = filter(
        "among",
        tx("which players to rank", "Among"),
        me() ? CIRCLES : [CIRCLES[0]],
      );
      const among = circle.value === "all" ? null : circle.value;
      const view = { metric: metric.value, period: period.value, among };
      return {
        controls: [select(game), radios(metric), radios(period), me() && radios(circle)],
        load: () => board(variant, view, recordOf(records, variant)),
      };
    },
  );
  return h("div.page", h("h1", t("Leaderboards")), boards);
}
