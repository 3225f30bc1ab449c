// Tables to join, games to watch and replays to see.

import { gameList } from "../table/game-list.js";
import { PRIMARY } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { empty, loading } from "../ui/states.js";

const REFRESH_MS = 5000;

/** @type {import("../ui/router.js").Page} */
export function page({ signal }) {
  const openTables = async () =>
    (await gameList({ joinable: true, limit: 50 })) ??
    empty("Nobody is waiting for a player. Open a table, and it shows here for others.");
  const open = loading(openTables);
  const refreshing = setInterval(async () => {
    const fresh = !document.hidden && (await openTables().catch(() => null));
    // With a second page there is choice enough, and a refresh would lose the reader's place.
    if (fresh && !fresh.querySelector("button")) redraw(open, fresh);
  }, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));

  /** @type {(title: string, status: Api.Status, none: string) => HTMLElement} */
  const section = (title, status, none) =>
    h(
      "section.stack",
      h("h2", title),
      loading(async () => (await gameList({ status, limit: 4 })) ?? empty(none)),
    );

  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", "Lobby"),
      h("a.button", PRIMARY, { href: "/new?online" }, "Open a table"),
    ),
    h("section.stack", h("h2", "Open tables"), open),
    section("Being played", "active", "No game is being played just now."),
    section("Replays", "finished", "No game has been finished yet."),
  );
}
