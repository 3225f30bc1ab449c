// Show one player's record, and what the visitor can do about them.

import { signInLink } from "../account/returning.js";
import { ApiError, get, getAll } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { progressLink } from "../coach/links.js";
import { streak } from "../contests/words.js";
import { following } from "../inbox/live.js";
import { block, challenge, steps, unfriend } from "../people/relations.js";
import { reportPlayer } from "../people/report.js";
import { boxes, dicePanel, ratingPanel, scoresPanel } from "../stats/charts.js";
import { filtered, mostPlayedFirst, recordOf, variantsFor } from "../stats/filters.js";
import { stillNeeded } from "../stats/provisional.js";
import { gameList, gamesWith } from "../table/game-list.js";
import { isDeleted, playerName } from "../table/player-name.js";
import { PRIMARY, QUIET, button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, reword } from "../ui/errors.js";
import { count, number, percent, tenths } from "../ui/format.js";
import { empty, refreshing } from "../ui/states.js";
import { panel, tiles } from "../ui/tables.js";

const REFRESH_MS = 30_000;
/** @type {Record<string, string>} */
const RELATIONS = {
  friend: "You are friends.",
  sent: "You have asked to be friends.",
  received: "They have asked to be friends.",
  blocked: "You have blocked this player.",
};

/** @param {Api.Profile} player one who is banned */
const unavailable = (player) =>
  h(
    "div.stack",
    player.relation === "blocked" && h("div.actions", steps(player, "blocked")),
    h("p.muted", { role: "status" }, "This player is not available for games or as a friend."),
  );

/** @param {Api.Profile} player someone else */
function dealings(player) {
  const { relation } = player;
  if (!player.available) return unavailable(player);
  if (!me())
    return h("div.actions", challenge(player, PRIMARY), signInLink("a", "Sign in to add them"));
  const open = relation !== "blocked";
  const actions = h(
    "div.actions",
    open && challenge(player, relation !== "received" && PRIMARY),
    relation === "friend"
      ? button("Remove friend", () => unfriend(player), QUIET)
      : steps(player, relation),
    h("div.row", open && button("Block", () => block(player), QUIET), reportPlayer(player)),
  );
  return h("div.stack", actions, h("p.muted", { role: "status" }, RELATIONS[relation ?? ""]));
}

/** @type {(record: Api.PlayerStats, ruleset: Api.Ruleset) => HTMLElement} */
function headlines(record, ruleset) {
  const { best, best_game_id, rating, average_points_lost: lost, ...stats } = record;
  const bestCard = best_game_id ? h("a", { href: `/games/${best_game_id}` }, best) : best;
  const scored = stats.games > (stats.claimed ?? 0);
  const needs =
    rating !== null && stats.provisional && `. Provisional: it needs ${stillNeeded(record)}`;
  return tiles([
    ["Games", number(stats.games), "Ended ones, public and private. Not in contests"],
    [
      "Wins",
      number(stats.wins),
      "Over accounts and guests, rated or not. Bots and shared devices do not count",
    ],
    ["Best", bestCard, "Of full cards, private ones too"],
    [
      "Average",
      scored ? number(stats.average, 2) : null,
      "Of all cards, resigned and private ones too. Not of claimed wins",
    ],
    [
      "Rating",
      rating === null ? null : number(rating, 2),
      `From ${count(stats.rated_games, "rated game")}${needs || ""}`,
    ],
    ["Longest streak", stats.longest_win_streak, "Wins with no loss between"],
    ruleset.upper_bonus.length
      ? ["Upper bonus", scored ? percent(stats.upper_bonus_rate) : null, "Of cards earned it"]
      : ["Upper bonus", null, "These rules have none"],
    [
      "Lost to choices",
      lost === null ? null : tenths(lost),
      `Points a game, in ${count(stats.reviewed_games, "reviewed game")}. Contests count`,
    ],
  ]);
}

/** @type {(variant: import("../stats/filters.js").Variant, record: Api.PlayerStats, player: string) => (HTMLElement | null)[]} */
const figures = (variant, record, player) => [
  record.daily_streak
    ? h("p.place", `Daily challenge: played ${streak(record.daily_streak)}.`)
    : null,
  record.no_shows
    ? h("p.muted", `Left ${count(record.no_shows, "game")} against others without ever rolling.`)
    : null,
  headlines(record, variant.ruleset),
  progressLink(variant, player),
  h(
    "div.pair",
    scoresPanel(variant, { player }),
    ratingPanel(variant, player),
    panel(
      "Boxes",
      boxes(
        variant.ruleset,
        record,
        `${count(record.games - (record.claimed ?? 0), "card")}, public and private`,
      ),
    ),
    dicePanel(variant, { player }),
  ),
];

/** @param {unknown} error */
function unlessPrivate(error) {
  if (error instanceof ApiError && error.code === "private_profile") return error;
  throw error;
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  let player = (visit.name === "me" && me()?.id) || visit.name;
  const nobody = reword({ not_found: `No player is called “${player}”.` });
  const path = () => `/players/${encodeURIComponent(player)}`;
  const heading = h("h1");
  async function profile() {
    /** @type {Api.Profile} */
    const found = await get(path());
    player = found.id; // The page's links and refreshes must outlast a rename.
    heading.textContent = playerName(found);
    return !isDeleted(found) && found.id !== me()?.id && dealings(found);
  }
  /** @type {[Api.PlayerStats[] | ApiError, HTMLElement, unknown]} */
  const [records, actions] = await Promise.all([
    getAll(`${path()}/stats`).catch(unlessPrivate),
    following(profile, visit.signal),
    rulesets(),
  ]).catch(nobody);
  if (records instanceof ApiError) return h("div.page", heading, actions, empty(explain(records)));
  const known = await variantsFor(visit.query, records);
  const played = mostPlayedFirst(known, records).filter((each) => recordOf(records, each));
  const latest = gameList("Latest games", { none: "None to show." });
  return h(
    "div.page",
    heading,
    actions,
    played.length
      ? filtered(visit, played, (variant, game) => ({
          controls: select(game),
          load: async () => figures(variant, recordOf(records, variant) ?? records[0], player),
        }))
      : empty("Figures appear here once a game has ended."),
    refreshing((refresh) => latest(gamesWith({ player }), refresh), REFRESH_MS, visit.signal),
  );
}
