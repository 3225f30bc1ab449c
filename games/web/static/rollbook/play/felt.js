// The felt: the last turn, the dice, and the button that rolls them.

import { tray } from "../table/dice.js";
import { isMine, isMyTurn } from "../table/names.js";
import { hasFixedOrder } from "../table/order.js";
import { focusFirstBox } from "../table/scorecard.js";
import { facePicker, keepKeys } from "../table/throwing.js";
import { rollsLeft } from "../table/words.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shortcuts } from "../ui/keys.js";
import { t, tx } from "../ui/language.js";
import { claim, myClaim } from "./claim.js";
import { hasHints, mayHint } from "./hint.js";
import { moment } from "./live-game.js";
import { prompt } from "./prompt.js";
import { recap } from "./recap.js";
import { sealButton } from "./seal.js";

/** @import { Scene } from "./scene.js" */

/**
 * @param {Scene} scene
 * @param {() => unknown} hint
 * @param {AbortSignal} signal
 * @returns {(score?: Api.Event) => HTMLElement} draws the felt, with `score` as the last turn
 */
export function felt(scene, hint, signal) {
  const { ruleset, moves, playback } = scene;

  function roll() {
    if (!scene.may("roll")) return;
    playback.skip();
    moves.roll();
  }

  /** @param {number} position */
  function toggle(position) {
    if (!scene.may("keep")) return;
    const others = scene.kept.filter((each) => each !== position);
    moves.keep(scene.kept.includes(position) ? others : [...others, position]);
  }

  shortcuts({ r: roll, h: hint, b: focusFirstBox, ...keepKeys(toggle) }, signal);

  function dice() {
    const { held } = playback;
    if (held) {
      const scored = /** @type {Api.CategoryScored} */ (held.event.data);
      return tray(ruleset, { dice: scored.dice, kept: [], roll: held.roll });
    }
    const state = {
      dice: scene.game.turn?.dice ?? null,
      kept: scene.kept,
      roll: moment(scene.game),
    };
    return tray(ruleset, { ...state, toggle: scene.may("keep") ? toggle : null });
  }

  function loadedFace() {
    const control = facePicker(ruleset, moves.face, (face) => (moves.face = face));
    // An inert picker is invisible but keeps its room, so that Roll does not move between turns.
    control.inert = !(scene.isCurrent && isMyTurn(scene.game));
    return control;
  }

  function rollButton() {
    if (playback.behind)
      return button(tx("button", "Skip"), () => playback.skip(), { class: "roll skip" });
    const { game, allKept } = scene;
    return button(
      [tx("button that rolls", "Roll"), h("small", rollsLeft(game.turn?.rolls_left ?? 0))],
      roll,
      {
        class: "roll",
        "aria-disabled": !scene.may("roll"),
        "data-idle": !isMyTurn(game) || !game.turn?.rolls_left || allKept,
      },
    );
  }

  return (score) => {
    const { game } = scene;
    const playing = game.seats.some(isMine);
    return h(
      "section.felt",
      { "aria-label": tx("where the dice lie", "Table") },
      h("p.recap", score ? recap(scene, score) : sealButton(game)),
      dice(),
      prompt(scene),
      playing && game.loaded_dice && loadedFace(),
      h(
        "div.levers",
        rollButton(),
        playing && hasHints(game) && button(t("Hint"), hint, { "aria-disabled": !mayHint(scene) }),
        myClaim(game) &&
          button(tx("claim the win", "Claim"), () => claim(scene.live), {
            class: "claim",
            "aria-label": t("Claim the win"),
          }),
      ),
      playing && shortcutList(game, ruleset),
    );
  };
}

/** @type {(game: Api.Game, ruleset: Api.Ruleset) => HTMLElement} */
function shortcutList(game, ruleset) {
  /** @type {(keys: string, action: string) => HTMLElement} */
  const item = (keys, action) => h("li", h("kbd", keys), ` ${action}`);
  return h(
    "ul.shortcuts",
    { "aria-label": t("Keyboard shortcuts") },
    item("R", tx("what a key does", "roll")),
    ruleset.rolls_per_turn > 1 && item("1–5", tx("what a key does", "keep")),
    item("B", tx("what a key does", "boxes")),
    !hasFixedOrder(ruleset) && item("↑↓", tx("what a key does", "choose")),
    item(tx("key", "Enter"), tx("what a key does", "fill")),
    hasHints(game) && item("H", tx("what a key does", "hint")),
  );
}
