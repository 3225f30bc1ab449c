// Audit the script of a test game, whose first dice were chosen when the game was made.

import { t } from "../ui/language.js";
import { insist } from "./verdicts.js";

export const SCRIPTED_DICE = 3;

/**
 * Return the faces that were chosen, in the order in which they are thrown. Call this for every
 * game, so that a scripted one cannot pose as an ordinary one.
 * @type {(game: Api.Game, created: Api.GameCreated) => number[]}
 */
export function scriptOf(game, { dice_scheme, policy }) {
  const script = policy?.script ?? [];
  const signs = [dice_scheme === SCRIPTED_DICE, script.length > 0];
  const agree = signs.every((sign) => sign === Boolean(game.scripted));
  insist(agree, t("The record and the game disagree about whether the dice were scripted."));
  insist(!script.length || !policy?.counts, t("The game counts, though its dice were scripted."));
  return script;
}
