// Describe games, moves and events in words.

import { withQuery } from "../api/http.js";
import { h } from "../ui/dom.js";
import { duration, listed, number } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { faceNames } from "./dice.js";
import { claimed, departed, outcome } from "./endings.js";
import { inContest, isYou, seatName } from "./names.js";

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
    game.voided && tx("kind of game", "voided"),
    game.scripted && tx("kind of game", "scripted dice"),
    game.loaded_dice && tx("kind of game", "loaded dice"),
    game.rated && !game.voided && tx("kind of game", "rated"),
    game.friendly && tx("kind of game", "friendly"),
    inContest(game)
      ? tx("kind of game", "contest")
      : game.visibility === "private" && tx("kind of game", "private"),
    // Translators: the time allowed for each turn, as in "2 minutes a turn".
    game.turn_seconds && t("{time} a turn", { time: duration(game.turn_seconds) }),
  ].filter((term) => typeof term === "string");
}

/** @type {(dice: number[] | null, move: Api.RollMove) => string} */
export const keptFaces = (dice, { keep }) =>
  listed(
    keep
      .map((position) => Number(dice?.[position]))
      .sort()
      .map((face) => number(face)),
  );

/** @param {number} rolls */
export const rollsLeft = (rolls) =>
  // Translators: the rolls left in this turn, on the "Roll" button. There is little room.
  tn("{count} left", "{count} left", rolls);

/** @param {number} face that the dice of a roll favoured */
export const loadedFor = (face) => t("Loaded for {face}.", { face });

/**
 * Name a move, as a label that can stand alone.
 * @type {(ruleset: Api.Ruleset, dice: number[] | null, move: Api.ScoreMove | Api.RollMove) => string}
 */
export function describeMove(ruleset, dice, move) {
  if ("category" in move) return t("Fill {box}", { box: boxName(ruleset, move.category) });
  const [faces, face] = [keptFaces(dice, move), move.loaded_face];
  if (!faces) return face ? t("Roll all five, loaded for {face}", { face }) : t("Roll all five");
  // Translators: {faces} lists the dice that are kept, as in "2, 2 and 5".
  return face
    ? t("Keep the {faces}, loaded for {face}", { faces, face })
    : t("Keep the {faces}", { faces });
}

/** @typedef {{you: boolean, name: string}} Actor the seat that an event is about */

/** @type {(ruleset: Api.Ruleset, event: Api.Event, actor: Actor) => string} */
function rolled(ruleset, { by, data }, { you, name }) {
  const { dice, loaded_face } = /** @type {Api.DiceRolled} */ (data);
  const faces = faceNames(ruleset, dice);
  let roll = you
    ? t("You rolled {faces}.", { faces })
    : t("{name} rolled {faces}.", { name, faces });
  if (by === "system") roll = t("The clock rolled {faces}.", { faces });
  return loaded_face ? `${roll} ${loadedFor(loaded_face)}` : roll;
}

/** @type {(ruleset: Api.Ruleset, event: Api.Event, actor: Actor) => string} */
function scored(ruleset, { by, data }, { you, name }) {
  const score = /** @type {Api.CategoryScored} */ (data);
  const bonus = score.upper_bonus + score.five_of_a_kind_bonus;
  const values = { name, points: score.points, box: boxName(ruleset, score.category), bonus };
  if (by === "system" && bonus) {
    return you
      ? t("You ran out of time, and got {points} in {box}, and a bonus of {bonus}.", values)
      : t("{name} ran out of time, and got {points} in {box}, and a bonus of {bonus}.", values);
  }
  if (by === "system") {
    return you
      ? t("You ran out of time, and got {points} in {box}.", values)
      : t("{name} ran out of time, and got {points} in {box}.", values);
  }
  if (bonus) {
    return you
      ? t("You scored {points} in {box}, and a bonus of {bonus}.", values)
      : t("{name} scored {points} in {box}, and a bonus of {bonus}.", values);
  }
  return you
    ? t("You scored {points} in {box}.", values)
    : t("{name} scored {points} in {box}.", values);
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Frame} frame its game may be of a later time, if the game had started by the event
 * @returns {string | null} null for an event not worth telling, or of a type added later
 */
export function narrate(ruleset, { event, game }) {
  const seat = game.seats[Number(event.seat) - 1];
  const [you, name] = seat ? [isYou(game, seat), seatName(game, seat)] : [false, ""];
  switch (event.type) {
    case "dice_rolled":
      return rolled(ruleset, event, { you, name });
    case "category_scored":
      return scored(ruleset, event, { you, name });
    case "player_joined":
      return you ? t("You joined.") : t("{name} joined.", { name });
    case "player_left":
      return t("A player left.");
    case "invitation_declined":
      return t("An invited player is not coming.");
    case "game_started":
      return t("The game began.");
    case "turn_timed_out":
      return you ? t("You ran out of time.") : t("{name} ran out of time.", { name });
    case "turn_extended":
      return you
        ? t("You got more time, because the server was held up.")
        : t("{name} got more time, because the server was held up.", { name });
    case "player_resigned":
      return departed(game, event);
    case "win_claimed":
      return claimed(game, event);
    case "game_finished":
    case "game_abandoned":
      // Translators: {outcome} is a headline, such as "You win with 250" or "Cancelled".
      return t("Game over. {outcome}.", { outcome: outcome(game) });
    default:
      return null;
  }
}
