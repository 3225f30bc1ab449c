// One player's record.

import { getAll } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { boxesPanel, dicePanel, ratingPanel, scoresPanel } from "../stats/charts.js";
import { filtered, variants } from "../stats/filters.js";
import { gameList } from "../table/game-list.js";

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, percent } from "../ui/format.js";
import { empty, loading } from "../ui/states.js";
import { tiles } from "../ui/tables.js";

/** @param {Api.PlayerStats} stats */
function headlines({ best, best_game_id, rating, average_points_lost: lost, ...stats }) {
  return tiles({
    Games: number(stats.games),
    Wins: number(stats.wins),
    Best: best_game_id ? h("a", { href: `/games/${best_game_id}` }, best) : best,
    Average: number(stats.average, 1),
    Rating: rating === null ? null : number(rating, 1),
    "Longest streak": stats.longest_win_streak,
    "Upper bonus": percent(stats.upper_bonus_rate),
    "Lost to choices": lost === null ? null : number(lost, 1),
  });
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name, query }) {
  /** @type {[Api.PlayerStats[], Api.Ruleset[]]} */
  const [records, known] = await Promise.all([
    getAll(`/players/${encodeURIComponent(name)}/stats`),
    rulesets(),
  ]);
  /** @param {import("../stats/filters.js").Variant} variant */
  const recordOf = ({ query }) =>
    records.find(
      (each) => each.ruleset === query.ruleset && each.loaded_dice === query.loaded_dice,
    );
  const played = variants(known).filter(recordOf);
  played.sort((a, b) => Number(recordOf(b)?.games) - Number(recordOf(a)?.games));

  const figures = () =>
    filtered(query, played, (variant, game) => ({
      controls: select(game),
      async load() {
        const record = recordOf(variant);
        return [
          record && headlines(record),
          h(
            "div.pair",
            scoresPanel(variant, name),
            ratingPanel(variant, name),
            boxesPanel(variant, record),
            dicePanel(variant, name),
          ),
        ];
      },
    }));
  const games = async () => (await gameList({ player: name, limit: 4 })) ?? empty("None to show.");
  return h(
    "div.page",
    h("h1", name),
    played.length ? figures() : empty("Figures appear here once a game has ended."),
    h("section.stack", h("h2", "Latest games"), loading(games)),
  );
}
