// Draw the standings on a contest's page.

import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { playerLink } from "../table/seats.js";
import { connectionNote } from "../ui/connection-note.js";
import { button, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { empty } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";

/** @import { LiveContest } from "./live-contest.js" */

const MORE = 50;

/** @param {number} rank */
export const place = (rank) => h("span.rank", { "data-rank": rank }, number(rank));

/** @type {(live: LiveContest, line: Api.ContestStanding) => HTMLElement} */
function line({ contest, code }, { rank, player, total, games, game_ids }) {
  const replays = game_ids?.map((id, index) =>
    h(
      "a",
      { href: withQuery(`/games/${id}`, { code }) },
      contest.games > 1 ? [h("span.unseen", "Replay of game "), index + 1] : "Replay",
    ),
  );
  const played =
    contest.status === "closed" ? h("span.replays", replays) : `${games} of ${contest.games}`;
  return row(
    [h("span.row", place(rank), playerLink(player, "")), played, h("strong", number(total))],
    { "aria-current": player.id === me()?.id, "data-key": player.id },
  );
}

/** @param {LiveContest} live */
export function standings(live) {
  const { contest, lines, ownLine, among } = live;
  const closed = contest.status === "closed";
  const circle = radios({
    label: "Among",
    choices: [
      ["", "Everyone"],
      ["friends", "Friends"],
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
  const nobody = among ? "Neither you nor a friend" : "Nobody";
  return panel(
    closed ? "Final standings" : "Standings",
    me() && circle,
    lines.length
      ? figures("Standings", ["Player", closed ? "Replays" : "Games", "Points"], body)
      : empty(closed ? `${nobody} played.` : `${nobody} has finished a game yet.`),
    live.hasMore && button("Show more", () => ((live.wanted += MORE), live.refresh())),
    h("small.muted", "Points are those of games that have ended, resigned ones too."),
    connectionNote(live.connection),
  );
}
