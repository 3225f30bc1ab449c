// Let the player retry a position from an old game. Nothing here changes a game.

import { die, faceName, tray } from "../table/dice.js";
import { scorecard } from "../table/scorecard.js";
import { rollsLeft } from "../table/words.js";
import { button, radios } from "../ui/controls.js";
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

  function facePicker() {
    /** @type {import("../ui/controls.js").Choice[]} */
    const faces = ruleset.faces.map(({ face }) => [
      String(face),
      [die(ruleset, face), h("span.unseen", faceName(ruleset, face))],
    ]);
    const value = String(throwing.loaded_face ?? "");
    const pick = (/** @type {string} */ face) => (throwing.loaded_face = Number(face) || null);
    // Translators: the label of a choice of the face that loaded dice will favour.
    return radios(
      { label: t("Load for"), choices: [["", tx("loaded face", "None")], ...faces], value, pick },
      "faces",
    );
  }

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
        game.loaded_dice && rolls_left > 0 && facePicker(),
        h(
          "div.levers",
          button([tx("button that rolls", "Roll"), h("small", rollsLeft(rolls_left))], roll, state),
        ),
      ),
    );
  }

  const keys = [0, 1, 2, 3, 4].map((position) => [position + 1, () => toggle(position)]);
  shortcuts({ r: roll, ...Object.fromEntries(keys) }, signal);
  draw();
  return stage;
}
