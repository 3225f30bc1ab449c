// Show provisional ratings, which rest on too few games or opponents to be ranked.

import { rows } from "../api/http.js";
import { me } from "../api/session.js";
import { playerLink } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { listed, number } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { figures, row } from "../ui/tables.js";

const SHOWN = 10;
const SEARCHED = 200;

/** @param {Api.PlayerStats} stats */
export function stillNeeded({ games_needed: games, opponents_needed: opponents }) {
  const needs = [
    // Translators: this ends "For a place you need …" and "Provisional: it needs …".
    games && tn("{count} more rated game", "{count} more rated games", games),
    // Translators: this ends "For a place you need …" and "Provisional: it needs …".
    opponents && tn("{count} new opponent", "{count} new opponents", opponents),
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
  const headings = [t("Player"), t("Rated games"), t("Rating")];
  return h(
    "section.stack",
    h("h2", tx("ratings", "Provisional")),
    h(
      "p.muted",
      t("The highest of the ratings that rest on too few games or opponents for a place."),
    ),
    h("div.panel", figures(t("Provisional ratings"), headings, h("tbody", lines))),
  );
}
