// Lists of games.

import { get } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { h } from "../ui/dom.js";
import { ago, count } from "../ui/format.js";
import { fill } from "../ui/states.js";
import { badge } from "./seats.js";
import { isMyTurn, outcome, seatName, terms } from "./words.js";

/**
 * @param {import("../api/http.js").Query} filters
 * @returns {Promise<HTMLElement | null>} null if no game matches
 */
export async function gameList(filters) {
  const [page, known] = await Promise.all([get("/games", { limit: 8, ...filters }), rulesets()]);
  if (!page.results.length) return null;
  const list = h("ul.games");
  /** @param {Api.Game} game */
  const draw = (game) => row(game, known.find(({ id }) => id === game.ruleset)?.name);
  return h("div.stack", list, fill(list, page, draw));
}

/** @param {Api.Game} game */
function row(game, name = game.ruleset) {
  const seats = game.seats.map((seat) =>
    h(
      "span.row",
      badge(seat),
      seat.kind !== "local" && h("span.name", seatName(seat)),
      game.started_at && h("strong", seat.scorecard.total),
    ),
  );
  const link = h(
    "a.panel",
    { href: `/games/${game.id}` },
    h("span.spread", h("strong", name), h("span.tag", { "data-hot": isMyTurn(game) }, state(game))),
    h("span.actions", seats),
    h("small.muted", [ago(game.ended_at ?? game.created_at), ...terms(game)].join(" · ")),
  );
  return h("li", link);
}

/** @param {Api.Game} game */
function state(game) {
  if (game.ended_at) return outcome(game);
  if (game.turn) return isMyTurn(game) ? "Your turn" : `Round ${game.turn.round}`;
  return `${count(game.seats.filter(({ kind }) => kind === "open").length, "seat")} open`;
}
