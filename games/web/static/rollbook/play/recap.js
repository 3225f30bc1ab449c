// Describe the latest turns: who scored what, and with which dice.

import { hand } from "../table/dice.js";
import { loadedFor, narrate } from "../table/words.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @import { Scene } from "./scene.js" */

const LOG_LINES = 5;
const NEWS = ["player_resigned", "turn_extended"];

/** @param {Api.Event} event whether it matters to the players, and is no move */
export const isNews = ({ type }) => NEWS.includes(type);

/** @param {Api.Event} event */
const isScore = ({ type }) => type === "category_scored";

/** @type {(scene: Scene, seat?: number) => Api.Event | undefined} that seat's, or anyone's */
export const lastScore = ({ events }, seat) =>
  events.findLast((event) => isScore(event) && (!seat || event.seat === seat));

/** @type {(scene: Scene, seq?: number) => number | null} the face of the last roll before then */
export function loadedFace({ events }, seq = Infinity) {
  const roll = events.findLast((event) => event.type === "dice_rolled" && event.seq < seq);
  return roll ? /** @type {Api.DiceRolled} */ (roll.data).loaded_face : null;
}

/** @type {(scene: Scene, event: Api.Event) => import("../ui/dom.js").Child} */
export function recap(scene, event) {
  const words = narrate(scene.ruleset, { event, game: scene.game });
  if (!isScore(event)) return words;
  const face = loadedFace(scene, event.seq);
  return [
    hand(scene.ruleset, /** @type {Api.CategoryScored} */ (event.data).dice),
    h("span", words, face && ` ${loadedFor(face)}`),
  ];
}

/** @param {Scene} scene */
export function log(scene) {
  const told = scene.events.filter((event) => isScore(event) || isNews(event));
  const lines = told.slice(-LOG_LINES).map((event) => h("li.recap", recap(scene, event)));
  return h("ol.log", { "aria-label": t("Latest moves") }, lines.reverse());
}
