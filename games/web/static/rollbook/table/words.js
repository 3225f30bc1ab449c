// Seats, games and events in words.

import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { capitalised, duration, listed } from "../ui/format.js";
import { faceName } from "./dice.js";

/** @param {Api.Player} player */
export const playerName = (player) => player.username ?? "A former player";

/** @param {Api.Seat} seat */
export function seatName(seat) {
  if (seat.account) return playerName(seat.account);
  if (seat.kind === "bot") return `${capitalised(seat.level ?? "")} bot`;
  return seat.kind === "open" ? "Open seat" : `Player ${seat.seat}`;
}

/** @param {Api.Seat} seat */
export const calledBy = (seat) => (seat.kind === "local" ? seat.initials : seatName(seat));

/** @param {Api.Seat} seat */
export const isMine = (seat) => seat.kind !== "open" && seat.played_by === me()?.id;

/** @param {Api.Game} game */
export const isMyTurn = ({ turn, seats }) => turn !== null && isMine(seats[turn.seat - 1]);

/** @type {(ruleset: Api.Ruleset, category: string) => string} */
export const boxName = (ruleset, category) =>
  ruleset.categories.find(({ id }) => id === category)?.label ?? category;

/** @type {(game: Api.Game, code: string | null) => string} */
export const gameLink = (game, code) =>
  withQuery(`${location.origin}/games/${game.id}`, {
    code: game.visibility === "private" ? code : null,
  });

/** @param {Api.Game} game */
export function terms(game) {
  return [
    game.loaded_dice && "loaded dice",
    game.rated && "rated",
    game.visibility === "private" && "private",
    game.turn_seconds && `${duration(game.turn_seconds)} a turn`,
  ].filter((term) => typeof term === "string");
}

/** @param {Api.Game} game one that has ended */
export function outcome({ status, seats, winners }) {
  if (status === "abandoned") return "Abandoned";
  if (seats.length === 1) return `${seats[0].scorecard.total} points`;
  const best = winners.map((seat) => seats[seat - 1]);
  const names = listed(best.map(calledBy));
  return `${names} ${best.length > 1 ? "tie" : "wins"} with ${best[0].scorecard.total}`;
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Frame} frame
 * @returns {string | null} null for an event not worth telling, or of a type added later
 */
export function narrate(ruleset, { event, game }) {
  const who = event.seat && game.seats[event.seat - 1]?.initials;
  switch (event.type) {
    case "dice_rolled": {
      const { dice, loaded_face } = /** @type {Api.DiceRolled} */ (event.data);
      const faces = dice.map((face) => faceName(ruleset, face)).join(", ");
      return `${who} rolled ${faces}${loaded_face ? `, loaded for ${loaded_face}` : ""}.`;
    }
    case "category_scored": {
      const scored = /** @type {Api.CategoryScored} */ (event.data);
      const bonus = scored.upper_bonus + scored.five_of_a_kind_bonus;
      const box = boxName(ruleset, scored.category);
      return `${who} scored ${scored.points} in ${box}${bonus ? `, and a bonus of ${bonus}` : ""}.`;
    }
    case "player_joined":
      return `${who} joined.`;
    case "player_left":
      return "A player left.";
    case "game_started":
      return "The game began.";
    case "turn_timed_out":
      return `${who} ran out of time.`;
    case "player_resigned":
      return `${who} resigned.`;
    case "game_finished":
    case "game_abandoned":
      return `Game over. ${outcome(game)}.`;
    default:
      return null;
  }
}
