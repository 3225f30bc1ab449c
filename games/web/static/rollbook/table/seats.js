// The players round the table.

import { h } from "../ui/dom.js";
import { playerName, seatName } from "./words.js";

/** @param {Api.Seat} seat */
export const badge = (seat) => h("bdi.badge", { "data-seat": seat.seat }, seat.initials);

/** @param {string} username */
export const playerPath = (username) => `/players/${encodeURIComponent(username)}`;

/** @type {(player: Api.Player, query?: string) => HTMLElement} */
export function playerLink(player, query = "") {
  if (!player.username) return h("span.muted", playerName(player));
  return h("a", { href: playerPath(player.username) + query }, player.username);
}

/**
 * Each player's total. Pressing one shows their card.
 * @param {Api.Game} game
 * @param {number} shown the seat whose card is showing
 * @param {(seat: number) => void} show
 */
export function seatStrip(game, shown, show) {
  const chips = game.seats.map((seat) => {
    const onTurn = seat.seat === game.turn?.seat;
    return h(
      "button.seat",
      { type: "button", "aria-pressed": seat.seat === shown, onclick: () => show(seat.seat) },
      { "data-turn": onTurn, "data-resigned": seat.resigned },
      badge(seat),
      h("span.name", seatName(seat)),
      h("strong", seat.scorecard.total),
      h("span.unseen", onTurn && "on turn", seat.resigned && "resigned"),
    );
  });
  return h(
    "div.seats",
    { role: "group", "aria-label": "Players: press one for their card" },
    chips,
  );
}
