// Draw a game's players: their badges, names and totals.

import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { hasNamesake, playerName, seatInitials, seatName } from "./names.js";

/** @type {(game: Api.Game, seat: Api.Seat) => HTMLElement} */
export function badge(game, seat) {
  const which = hasNamesake(game, seat, seatInitials) && h("small", number(seat.seat));
  return h("span.badge", { "data-seat": seat.seat }, h("bdi", seatInitials(game, seat)), which);
}

/**
 * Draw a seat's badge, and its name unless that would only repeat the badge.
 * @type {(game: Api.Game, seat: Api.Seat) => HTMLElement[]}
 */
export function player(game, seat) {
  const name = seatName(game, seat);
  return [badge(game, seat), h("bdi.name", !repeatsBadge(seat, name) && name)];
}

/**
 * Draw a seat as `player` does, but with the username beside a display name.
 * @type {(game: Api.Game, seat: Api.Seat) => HTMLElement[]}
 */
export const introduced = (game, seat) =>
  seat.kind === "account" && seat.account?.display_name
    ? [badge(game, seat), h("bdi.name", playerName(seat.account))]
    : player(game, seat);

/** @type {(seat: Api.Seat, name: string) => boolean} */
export const repeatsBadge = (seat, name) => name.split(" #")[0] === seat.initials;

/**
 * Give a player's address. It holds their id, because a stranger may take a name after a rename.
 * @param {Pick<Api.Player, "id">} player
 */
export const playerPath = ({ id }) => `/players/${id}`;

/** @type {(account: Api.Player, query: string, name?: string | HTMLElement) => HTMLElement} */
export function playerLink(account, query, name = playerName(account)) {
  if (!account.username) return h("span.muted", name);
  return h("a", { href: playerPath(account) + query }, name);
}

/**
 * Draw each player's total as a button that shows their card.
 * @param {Api.Game} game
 * @param {number} shown the seat whose card is showing
 * @param {(seat: number) => void} show
 * @param {(seat: Api.Seat) => import("../ui/dom.js").Child} [beside] adds to a player's button
 */
export function seatStrip(game, shown, show, beside) {
  const chips = game.seats.map((seat) => {
    const onTurn = seat.seat === game.turn?.seat;
    return h(
      "button.seat",
      { type: "button", "aria-pressed": seat.seat === shown, onclick: () => show(seat.seat) },
      { "data-turn": onTurn, "data-resigned": seat.resigned },
      { title: seat.account?.display_name ? playerName(seat.account) : null },
      player(game, seat),
      h("strong", number(seat.scorecard.total)),
      h(
        "span.unseen",
        onTurn && tx("state of a player", "on turn"),
        seat.resigned && tx("state of a player", "resigned"),
      ),
      beside?.(seat),
    );
  });
  return h(
    "div.seats",
    { role: "group", "aria-label": t("Players: press one for their card") },
    chips,
  );
}
