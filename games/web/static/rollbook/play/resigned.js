// Show a player who has resigned their result, while the others play on.

import { departed, howLeft } from "../table/endings.js";
import { hasResigned, isMine } from "../table/names.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";

/** @import { Scene } from "./scene.js" */

/** @type {(scene: Scene, seat: Api.Seat) => string} */
function cardResult({ live: { game, events } }, seat) {
  const event = events.find((each) => each.type === "player_resigned" && each.seat === seat.seat);
  const what = event ? departed(game, event) : howLeft(game, seat);
  const result = tn(
    "The card ends on {count} point, and cannot win.",
    "The card ends on {count} points, and cannot win.",
    seat.scorecard.total,
  );
  return `${what} ${result} `;
}

/** @param {Scene} scene */
export function resignedResult(scene) {
  const { game } = scene.live;
  if (game.ended_at || !hasResigned(game)) return null;
  const results = game.seats.filter(isMine).map((seat) => cardResult(scene, seat));
  return h(
    "section.panel.stack.resigned",
    h("h2", t("Your game is over")),
    h("p", results, t("You can watch the rest, or leave.")),
    h(
      "div.actions",
      h("a.button", PRIMARY, { href: "/new" }, t("New game")),
      h("a.button", { href: "/games" }, t("My games")),
    ),
  );
}
