// Let the player retry a position from an old game. Nothing here changes a game.

import { tray } from "../table/dice.js";
import { scorecard } from "../table/scorecard.js";
import { facePicker, keepKeys } from "../table/throwing.js";
import { rollsLeft } from "../table/words.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { shortcuts } from "../ui/keys.js";
import { t, tx } from "../ui/language.js";

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Game} game as it stood before the move
 * @param {Api.Turn} turn
 * @param {{above: () => import("../ui/dom.js").Child, signal: AbortSignal}} page
 * @param {(tried: import("./answer.js").Try) => Promise<void>} play
 */
export function drill(ruleset, game, turn, { above, signal }, play) {
  const { dice, rolls_left, options, seat } = turn;
  const stage = h("div.stage");
  /** @type {{keep: number[], loaded_face: number | null}} */
  const throwing = { keep: [], loaded_face: null };
  const mayKeep = Boolean(dice && rolls_left);
  const mayRoll = () => rolls_left > 0 && throwing.keep.length !== dice?.length;
  let busy = false;

  /** @type {typeof play} */
  async function attempt(tried) {
    if (busy) return;
    busy = true;
    await play(tried).finally(() => (busy = false));
  }

  const roll = () => mayRoll() && attempt({ ...throwing });

  /** @param {number} position */
  function toggle(position) {
    if (!mayKeep) return;
    const others = throwing.keep.filter((each) => each !== position);
    throwing.keep = throwing.keep.includes(position) ? others : [...others, position];
    draw();
  }

  const loadedFace = () =>
    facePicker(ruleset, throwing.loaded_face, (face) => (throwing.loaded_face = face));

  function prompt() {
    if (!dice) return t("Choose a face to load, and roll.");
    if (!rolls_left) return t("No rolls left: fill a box.");
    return mayRoll() ? t("Keep dice and roll, or fill a box.") : t("All five kept: fill a box.");
  }

  function draw() {
    const state = { class: "roll", "aria-disabled": !mayRoll(), "data-idle": !mayRoll() };
    redraw(
      stage,
      above(),
      scorecard(ruleset, game, game.seats[seat - 1], {
        options,
        fill: ({ category }) => attempt({ category }),
      }),
      h(
        "section.felt",
        { "aria-label": tx("where the dice lie", "Table") },
        tray(ruleset, { dice, kept: throwing.keep, roll: "", toggle: mayKeep ? toggle : null }),
        h("p.prompt", prompt()),
        game.loaded_dice && rolls_left > 0 && loadedFace(),
        h(
          "div.levers",
          button([tx("button that rolls", "Roll"), h("small", rollsLeft(rolls_left))], roll, state),
        ),
      ),
    );
  }

  shortcuts({ r: roll, ...keepKeys(toggle) }, signal);
  draw();
  return stage;
}
