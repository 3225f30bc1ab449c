// Build the links to the coaching pages, and from them back to a game.

import { withQuery } from "../api/http.js";
import { variantId } from "../stats/filters.js";
import { isMine } from "../table/names.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";

/** @param {Api.Mistake} mistake the replay opens with the dice that the player faced */
export const replayPath = ({ game_id, seq, kind }) =>
  withQuery(`/games/${game_id}`, { at: seq, step: kind === "box" ? null : "choice" });

/** @type {(variant: import("../stats/filters.js").Variant, player: string) => HTMLElement} */
export function progressLink({ id }, player) {
  const href = `/progress/${encodeURIComponent(player)}?game=${id}`;
  return h("div.actions", h("a.button", { href }, t("Progress and habits")));
}

/**
 * Whether `/me/mistakes` lists any of this game's. It leaves out voided and scripted games, and the
 * seats of people who shared my device.
 * @type {(game: Api.Game, review: Api.SeatReview[]) => boolean}
 */
function hasPractice(game, review) {
  const own = game.seats.find((seat) => seat.kind === "account" && isMine(seat));
  if (!own || game.voided || game.scripted) return false;
  return review[own.seat - 1].decisions.some(
    ({ grade, by_clock, best_to_win }) =>
      !by_clock && !best_to_win && !["best", "good"].includes(grade),
  );
}

/**
 * Draw the coaching links for an ended game that the visitor played in.
 * @type {(game: Api.Game, review: Api.SeatReview[]) => HTMLElement}
 */
export function afterGame(game, review) {
  const variant = variantId(game);
  const practice = withQuery("/practice", { game: variant, replay: game.id });
  return h(
    "div.actions",
    hasPractice(game, review) && h("a.button", { href: practice }, tx("button", "Practise")),
    h("a.button", { href: withQuery("/progress", { game: variant }) }, t("My progress")),
  );
}
