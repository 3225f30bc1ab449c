// Show the lobby: tables to join, games to watch, and replays.

import { me } from "../api/session.js";
import { following } from "../inbox/live.js";
import { gameList, gamesWith } from "../table/game-list.js";
import { isOnline } from "../table/names.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { refreshing } from "../ui/states.js";

const TABLES_MS = 5000;
const GAMES_MS = 20_000;

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  /** @type {(list: ReturnType<typeof gameList>, games: import("../table/game-list.js").Source, ms: number) => HTMLElement} */
  const live = (list, games, ms) => refreshing((refresh) => list(games, refresh), ms, signal);

  const [tables, waiting] = [
    gameList(t("Your tables"), { parameter: "your-tables" }),
    gamesWith({ player: "me", status: "waiting" }),
  ];
  const mine = me() && (await following((refresh) => tables(waiting, refresh), signal));
  const none = t(
    "Nobody else is waiting for a player. Open a table, and it shows here for others.",
  );
  const open = h(
    "div.actions",
    h("a.button", PRIMARY, { href: "/new?online" }, t("Open a table")),
    h("a.button", { href: "/match" }, t("Find an opponent")),
  );
  return h(
    "div.page",
    h("div.spread", h("h1", t("Lobby")), open),
    mine,
    live(
      gameList(t("Open tables"), { parameter: "open-tables", none, first: 20 }),
      gamesWith({ joinable: true }),
      TABLES_MS,
    ),
    live(
      gameList(t("Being played"), {
        parameter: "being-played",
        none: t("No game between people is being played just now."),
      }),
      gamesWith({ status: "active" }, isOnline),
      GAMES_MS,
    ),
    live(
      gameList(t("Replays"), { parameter: "replays", none: t("No game has been finished yet.") }),
      gamesWith({ status: "finished" }),
      GAMES_MS,
    ),
  );
}
