// Show a player who has resigned their result, while the others play on.

import { departed } from "../table/endings.js";
import { hasResigned, isMine, subject } from "../table/names.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/format.js";

/** @import { Scene } from "./scene.js" */

/** @type {(scene: Scene, seat: Api.Seat) => string} */
function cardResult({ live: { game, events } }, seat) {
  const event = events.find((each) => each.type === "player_resigned" && each.seat === seat.seat);
  const what = event ? departed(game, event) : `${subject(game, seat)} resigned.`;
  return `${what} The card ends on ${count(seat.scorecard.total, "point")}, and cannot win. `;
}

/** @param {Scene} scene */
export function resignedResult(scene) {
  const { game } = scene.live;
  if (game.ended_at || !hasResigned(game)) return null;
  const results = game.seats.filter(isMine).map((seat) => cardResult(scene, seat));
  return h(
    "section.panel.stack.resigned",
    h("h2", "Your game is over"),
    h("p", results, "You can watch the rest, or leave."),
    h(
      "div.actions",
      h("a.button", PRIMARY, { href: "/new" }, "New game"),
      h("a.button", { href: "/games" }, "My games"),
    ),
  );
}
