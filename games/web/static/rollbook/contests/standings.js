// Draw the standings on a contest's page.

import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { playerLink } from "../table/seats.js";
import { connectionNote } from "../ui/connection-note.js";
import { button, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { empty } from "../ui/states.js";
import { figures, panel, place, row } from "../ui/tables.js";

/** @import { LiveContest } from "./live-contest.js" */

const MORE = 50;

/** @type {(live: LiveContest, line: Api.ContestStanding) => HTMLElement} */
function line({ contest, code }, { rank, player, total, games, game_ids }) {
  const replays = game_ids?.map((id, index) =>
    h(
      "a",
      { href: withQuery(`/games/${id}`, { code }) },
      contest.games > 1
        ? [{ "aria-label": t("Replay of game {number}", { number: index + 1 }) }, index + 1]
        : t("Replay"),
    ),
  );
  const played =
    contest.status === "closed"
      ? h("span.replays", replays)
      : tx("games played", "{played} of {games}", { played: games, games: contest.games });
  return row(
    [h("span.row", place(rank), playerLink(player, "")), played, h("strong", number(total))],
    { "aria-current": player.id === me()?.id, "data-key": player.id },
  );
}

/** @param {LiveContest} live */
function nobody({ contest, among }) {
  if (contest.status === "closed")
    return among ? t("Neither you nor a friend played.") : t("Nobody played.");
  return among
    ? t("Neither you nor a friend has finished a game yet.")
    : t("Nobody has finished a game yet.");
}

/** @param {LiveContest} live */
export function standings(live) {
  const { contest, lines, ownLine, among } = live;
  const closed = contest.status === "closed";
  const circle = radios({
    label: tx("standings filter", "Among"),
    choices: [
      ["", t("Everyone")],
      ["friends", t("Friends")],
    ],
    value: among ?? "",
    pick: (who) => ((live.among = who ? "friends" : null), live.refresh()),
  });
  const body = h(
    "tbody",
    { "data-pinned": Boolean(ownLine) },
    ownLine && line(live, ownLine),
    lines.map((each) => line(live, each)),
  );
  return panel(
    closed ? t("Final standings") : t("Standings"),
    me() && circle,
    lines.length
      ? figures(
          t("Standings"),
          [t("Player"), closed ? t("Replays") : t("Games"), t("Points")],
          body,
        )
      : empty(nobody(live)),
    live.hasMore && button(t("Show more"), () => ((live.wanted += MORE), live.refresh())),
    h("small.muted", t("Points are those of games that have ended, resigned ones too.")),
    connectionNote(live.connection),
  );
}
