import { get } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { filtered, variants } from "../stats/filters.js";
import { playerLink } from "../table/seats.js";
import { PRIMARY, radios, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { empty, fill } from "../ui/states.js";
import { figures, row } from "../ui/tables.js";

/** @import { Choice } from "../ui/controls.js" */

/** @type {Record<string, {label: string, digits: number, entry: string}>} */
const METRICS = {
  best: { label: "Best", digits: 0, entry: "Fill a card to get on this board." },
  average: { label: "Average", digits: 1, entry: "It takes five games to get on this board." },
  wins: { label: "Wins", digits: 0, entry: "Wins count in games between full accounts." },
  rating: { label: "Rating", digits: 1, entry: "Ratings come from games between full accounts." },
};
/** @type {Choice[]} */
const PERIODS = [
  ["all", "All time"],
  ["month", "Month"],
  ["week", "Week"],
  ["day", "Today"],
];

/** @type {(variant: import("../stats/filters.js").Variant, metric: string, period: string) => Promise<import("../ui/dom.js").Child>} */
async function board(variant, metric, period) {
  const { label, digits, entry } = METRICS[metric];
  const { ruleset, loaded_dice } = variant.query;
  const [path, query, myId] = [
    `/leaderboards/${ruleset}`,
    { metric, period, loaded_dice },
    me()?.id,
  ];
  /** @type {[Api.Leaderboard, Api.Leaderboard | undefined]} */
  const [top, near] = await Promise.all([
    get(path, { ...query, limit: 20 }),
    myId && get(path, { ...query, around: myId, limit: 3 }),
  ]);
  if (!top.results.length) {
    const play = h("a.button", PRIMARY, { href: `/new?ruleset=${ruleset}` }, "Be the first");
    return empty(`Nobody is here yet. ${entry}`, play);
  }

  /** @param {Api.LeaderboardEntry} line */
  function draw({ rank, player, value, games, game_id }) {
    const figure = h("strong", number(value, digits));
    const replay =
      game_id && h("a", { href: `/games/${game_id}` }, figure, h("span.unseen", ": replay"));
    const place = h("span.rank", { "data-rank": rank }, number(rank));
    const who = h("span.row", place, playerLink(player, `?game=${variant.id}`));
    return row([who, number(games), replay || figure], { "aria-current": player.id === myId });
  }

  const mine = near?.results.find(({ player }) => player.id === myId);
  const place = mine && `Your place: ${number(mine.rank)}, with ${number(mine.value, digits)}.`;
  const body = h("tbody");
  const more = fill(body, top, draw);
  return [
    myId && h("p.place", place ?? `You have no place here yet. ${entry}`),
    h("div.panel", figures(`${variant.name}: ${label}`, ["Player", "Games", label], body)),
    more,
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query }) {
  const boards = filtered(query, variants(await rulesets()), (variant, game, filter) => {
    /** @type {Choice[]} */
    const metrics = Object.entries(METRICS).map(([id, { label }]) => [id, label]);
    const metric = filter("metric", "Ranked by", metrics);
    const period = filter("period", "Period", metric.value === "rating" ? [PERIODS[0]] : PERIODS);
    return {
      controls: [select(game), radios(metric), radios(period)],
      load: () => board(variant, metric.value, period.value),
    };
  });
  return h("div.page", h("h1", "Leaderboards"), boards);
}
