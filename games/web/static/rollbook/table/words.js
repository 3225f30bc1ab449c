// Describe games, moves and events in words.

import { withQuery } from "../api/http.js";
import { h } from "../ui/dom.js";
import { duration, listed } from "../ui/format.js";
import { faceName } from "./dice.js";
import { claimed, departed, outcome } from "./endings.js";
import { inContest, subject } from "./names.js";

/** @type {(ruleset: Api.Ruleset, category: string) => string} */
export const boxName = (ruleset, category) =>
  ruleset.categories.find(({ id }) => id === category)?.label ?? category;

/** @type {(ruleset: Api.Ruleset) => import("../ui/controls.js").Choice} */
export const rulesetChoice = ({ id, name, description }) => [
  id,
  [h("strong", name), h("small.muted.excerpt", description)],
];

/** @param {{id: string}} ruleset */
export const rulesPath = ({ id }) => `/rules/${id}`;

/** @type {(ruleset: Api.Ruleset, text?: string) => HTMLElement} */
export const rulesLink = (ruleset, text = ruleset.name) =>
  h("a", { href: rulesPath(ruleset) }, h("bdi", text));

/** @type {(game: Api.Game, code: string | null) => string} */
export const gameLink = (game, code) =>
  withQuery(`${location.origin}/games/${game.id}`, {
    code: game.visibility === "private" ? code : null,
  });

/** @param {Api.Game} game */
export function terms(game) {
  return [
    game.voided && "voided",
    game.scripted && "scripted dice",
    game.loaded_dice && "loaded dice",
    game.rated && !game.voided && "rated",
    game.friendly && "friendly",
    inContest(game) ? "contest" : game.visibility === "private" && "private",
    game.turn_seconds && `${duration(game.turn_seconds)} a turn`,
  ].filter((term) => typeof term === "string");
}

/** @type {(ruleset: Api.Ruleset, dice: number[] | null, move: Api.ScoreMove | Api.RollMove) => string} */
export function describeMove(ruleset, dice, move) {
  if ("category" in move) return `fill ${boxName(ruleset, move.category)}`;
  const kept = move.keep.map((position) => String(dice?.[position])).sort();
  const keep = kept.length ? `keep the ${listed(kept)}` : "roll all five";
  return move.loaded_face ? `${keep}, loaded for ${move.loaded_face}` : keep;
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Frame} frame its game may be of a later time, if the game had started by the event
 * @returns {string | null} null for an event not worth telling, or of a type added later
 */
export function narrate(ruleset, { event, game }) {
  const seat = game.seats[Number(event.seat) - 1];
  const who = seat && subject(game, seat);
  switch (event.type) {
    case "dice_rolled": {
      const { dice, loaded_face } = /** @type {Api.DiceRolled} */ (event.data);
      const faces = dice.map((face) => faceName(ruleset, face)).join(", ");
      const roller = event.by === "system" ? "The clock" : who;
      return `${roller} rolled ${faces}${loaded_face ? `, loaded for ${loaded_face}` : ""}.`;
    }
    case "category_scored": {
      const scored = /** @type {Api.CategoryScored} */ (event.data);
      const bonus = scored.upper_bonus + scored.five_of_a_kind_bonus;
      const deed = event.by === "system" ? "ran out of time, and got" : "scored";
      const box = boxName(ruleset, scored.category);
      return `${who} ${deed} ${scored.points} in ${box}${bonus ? `, and a bonus of ${bonus}` : ""}.`;
    }
    case "player_joined":
      return `${who} joined.`;
    case "player_left":
      return "A player left.";
    case "invitation_declined":
      return "An invited player is not coming.";
    case "game_started":
      return "The game began.";
    case "turn_timed_out":
      return `${who} ran out of time.`;
    case "turn_extended":
      return `${who} got more time, because the server was held up.`;
    case "player_resigned":
      return departed(game, event);
    case "win_claimed":
      return claimed(game, event);
    case "game_finished":
    case "game_abandoned":
      return `Game over. ${outcome(game)}.`;
    default:
      return null;
  }
}
