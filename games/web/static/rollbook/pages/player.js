// Show one player's record, and what the visitor can do about them.

import { signInLink } from "../account/returning.js";
import { ApiError, get, getAll } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { progressLink } from "../coach/links.js";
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
import { number, percent, tenths } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { empty, refreshing } from "../ui/states.js";
import { panel, tiles } from "../ui/tables.js";

const REFRESH_MS = 30_000;
/** @type {Record<string, string>} */
const RELATIONS = {
  friend: t("You are friends."),
  sent: t("You have asked to be friends."),
  received: t("They have asked to be friends."),
  blocked: t("You have blocked this player."),
};

/** @param {Api.Profile} player one who is banned */
const unavailable = (player) =>
  h(
    "div.stack",
    player.relation === "blocked" && h("div.actions", steps(player, "blocked")),
    h("p.muted", { role: "status" }, t("This player is not available for games or as a friend.")),
  );

/** @param {Api.Profile} player someone else */
function dealings(player) {
  const { relation } = player;
  if (!player.available) return unavailable(player);
  if (!me())
    return h("div.actions", challenge(player, PRIMARY), signInLink("a", t("Sign in to add them")));
  const open = relation !== "blocked";
  const actions = h(
    "div.actions",
    open && challenge(player, relation !== "received" && PRIMARY),
    relation === "friend"
      ? button(t("Remove friend"), () => unfriend(player), QUIET)
      : steps(player, relation),
    h(
      "div.row",
      open && button(tx("block a player", "Block"), () => block(player), QUIET),
      reportPlayer(player),
    ),
  );
  return h("div.stack", actions, h("p.muted", { role: "status" }, RELATIONS[relation ?? ""]));
}

/** @type {(record: Api.PlayerStats, ruleset: Api.Ruleset) => HTMLElement} */
function headlines(record, ruleset) {
  const { best, best_game_id, rating, average_points_lost: lost, ...stats } = record;
  const highest = best === null ? null : number(best);
  const bestCard = best_game_id ? h("a", { href: `/games/${best_game_id}` }, highest) : highest;
  const scored = stats.games > (stats.claimed ?? 0);
  const basis =
    rating !== null && stats.provisional
      ? // Translators: {needs} is a list such as "3 more rated games and 1 new opponent".
        tn(
          "From {count} rated game. Provisional: it needs {needs}",
          "From {count} rated games. Provisional: it needs {needs}",
          stats.rated_games,
          { needs: stillNeeded(record) },
        )
      : tn("From {count} rated game", "From {count} rated games", stats.rated_games);
  return tiles([
    [t("Games"), number(stats.games), t("Ended ones, public and private. Not in contests")],
    [
      tx("number of wins", "Wins"),
      number(stats.wins),
      t("Over accounts and guests, rated or not. Bots and shared devices do not count"),
    ],
    [tx("highest score", "Best"), bestCard, t("Of full cards, private ones too")],
    [
      t("Average"),
      scored ? number(stats.average, 2) : null,
      t("Of all cards, resigned and private ones too. Not of claimed wins"),
    ],
    [t("Rating"), rating === null ? null : number(rating, 2), basis],
    [t("Longest streak"), number(stats.longest_win_streak), t("Wins with no loss between")],
    ruleset.upper_bonus.length
      ? // Translators: this follows a percentage.
        [t("Upper bonus"), scored ? percent(stats.upper_bonus_rate) : null, t("Of cards earned it")]
      : [t("Upper bonus"), null, t("These rules have none")],
    [
      t("Lost to choices"),
      lost === null ? null : tenths(lost),
      tn(
        "Points a game, in {count} reviewed game. Contests count",
        "Points a game, in {count} reviewed games. Contests count",
        stats.reviewed_games,
      ),
    ],
  ]);
}

/** @type {(variant: import("../stats/filters.js").Variant, record: Api.PlayerStats, player: string) => (HTMLElement | null)[]} */
const figures = (variant, record, player) => [
  record.daily_streak
    ? h(
        "p.place",
        tn(
          "Daily challenge: played {count} day in a row.",
          "Daily challenge: played {count} days in a row.",
          record.daily_streak,
        ),
      )
    : null,
  record.no_shows
    ? h(
        "p.muted",
        tn(
          "Left {count} game against others without ever rolling.",
          "Left {count} games against others without ever rolling.",
          record.no_shows,
        ),
      )
    : null,
  headlines(record, variant.ruleset),
  progressLink(variant, player),
  h(
    "div.pair",
    scoresPanel(variant, { player }),
    ratingPanel(variant, player),
    panel(
      t("Boxes"),
      boxes(
        variant.ruleset,
        record,
        tn(
          "From {count} card, public and private.",
          "From {count} cards, public and private.",
          record.games - (record.claimed ?? 0),
        ),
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
  const nobody = reword({ not_found: t("No player is called “{name}”.", { name: player }) });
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
  const latest = gameList(t("Latest games"), {
    parameter: "latest-games",
    none: t("None to show."),
  });
  return h(
    "div.page",
    heading,
    actions,
    played.length
      ? filtered(visit, played, (variant, game) => ({
          controls: select(game),
          load: async () => figures(variant, recordOf(records, variant) ?? records[0], player),
        }))
      : empty(t("Figures appear here once a game has ended.")),
    refreshing((refresh) => latest(gamesWith({ player }), refresh), REFRESH_MS, visit.signal),
  );
}
