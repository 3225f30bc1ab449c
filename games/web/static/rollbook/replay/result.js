// Draw the result of an ended game: who won, why it ended, and what to do next.

import { variantId } from "../stats/filters.js";
import { isNoShow, whatCounts } from "../table/counting.js";
import { departure, outcome, whyItEnded } from "../table/endings.js";
import { isYou, seatName } from "../table/names.js";
import { badge, playerLink, repeatsBadge } from "../table/seats.js";
import { rulesLink, terms } from "../table/words.js";
import { h } from "../ui/dom.js";
import { ago, number } from "../ui/format.js";
import { t } from "../ui/language.js";

/** @type {(game: Api.Game, seat: Api.Seat, events: Api.Event[], extra?: Node) => HTMLElement} */
function standing(game, seat, events, extra) {
  const name = isYou(game, seat) ? t("You") : seatName(game, seat);
  const label = repeatsBadge(seat, name) ? badge(game, seat) : name;
  const left = events.find((event) => event.type === "player_resigned" && event.seat === seat.seat);
  return h(
    "li.row",
    label === name && badge(game, seat),
    seat.account ? playerLink(seat.account, `?game=${variantId(game)}`, label) : label,
    h("strong", number(seat.scorecard.total)),
    left && h("span.tag", departure(left).tag),
    isNoShow(game, seat) && h("span.tag", t("Not counted")),
    extra,
  );
}

/**
 * @param {Api.Game} game
 * @param {Api.Ruleset} ruleset
 * @param {Api.Event[]} events
 * @param {import("../ui/dom.js").Child} actions
 * @param {(seat: Api.Seat) => Node} [beside] adds to a player's place
 */
export function result(game, ruleset, events, actions, beside) {
  const ranked = game.seats
    .filter(({ rank }) => rank)
    .sort((a, b) => Number(a.rank) - Number(b.rank));
  const notes = whatCounts(game);
  return h(
    "section.spread.outcome",
    h(
      "div.stack",
      h("p.muted", rulesLink(ruleset), ["", ...terms(game), ago(game.ended_at ?? "")].join(" · ")),
      h("h1", outcome(game)),
      h("p.muted", whyItEnded(game, events)),
      notes.length > 0 &&
        h("p", { class: game.voided || game.scripted ? "place" : "muted" }, notes.join(" ")),
      h(
        "ol.actions",
        ranked.map((seat) => standing(game, seat, events, beside?.(seat))),
      ),
    ),
    h("div.actions", actions),
  );
}
