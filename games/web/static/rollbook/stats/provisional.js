// Show provisional ratings, which rest on too few games or opponents to be ranked.

import { rows } from "../api/http.js";
import { me } from "../api/session.js";
import { playerLink } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { count, listed, number } from "../ui/format.js";
import { figures, row } from "../ui/tables.js";

const SHOWN = 10;
const SEARCHED = 200;

/** @param {Api.PlayerStats} stats */
export function stillNeeded({ games_needed: games, opponents_needed: opponents }) {
  const needs = [
    games && count(games, "more rated game"),
    opponents && count(opponents, "new opponent"),
  ];
  return listed(needs.filter((need) => typeof need === "string"));
}

/** @type {(path: string, query: import("../api/http.js").Query, link: string) => Promise<HTMLElement | null>} */
export async function provisionalBoard(path, query, link) {
  const lines = [];
  let tried = 0;
  for await (const { player, games, value, provisional } of rows(path, { ...query, limit: 100 })) {
    const cells = [h("span.row", playerLink(player, link)), number(games), number(value, 2)];
    if (provisional) lines.push(row(cells, { "aria-current": player.id === me()?.id }));
    if (lines.length === SHOWN || ++tried === SEARCHED) break;
  }
  if (!lines.length) return null;
  const headings = ["Player", "Rated games", "Rating"];
  return h(
    "section.stack",
    h("h2", "Provisional"),
    h("p.muted", "The highest of the ratings that rest on too few games or opponents for a place."),
    h("div.panel", figures("Provisional ratings", headings, h("tbody", lines))),
  );
}
