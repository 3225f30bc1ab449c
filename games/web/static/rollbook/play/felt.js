// The felt: whose turn it is, the dice, and the button that rolls them.

import { die, faceName, tray } from "../table/dice.js";
import { calledBy, isMyTurn } from "../table/words.js";
import { button, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { shortcuts } from "../ui/keys.js";
import { moment } from "./live-game.js";

/** @import { LiveGame } from "./live-game.js" */
/** @import { Choice } from "../ui/controls.js" */

/** @type {(live: LiveGame, action: Api.Action) => boolean} */
export const may = ({ game, busy }, action) =>
  !busy && isMyTurn(game) && Boolean(game.turn?.actions.includes(action));

/**
 * @param {LiveGame} live
 * @param {Api.Ruleset} ruleset
 * @param {AbortSignal} signal
 * @returns {(turn: Api.Turn) => HTMLElement} draws it as the game now stands
 */
export function felt(live, ruleset, signal) {
  /** @type {Map<number | undefined, string>} the face that each seat loads the dice for */
  const favourites = new Map();
  const favourite = () => favourites.get(live.game.turn?.seat) ?? "";
  const allKept = () => live.kept.length === live.game.turn?.dice?.length;
  // `actions` lacks "roll" while the server still has all five kept, though one is let go here.
  const mayRoll = () => (may(live, "roll") || may(live, "keep")) && !allKept();
  const roll = () => void (mayRoll() && live.roll(Number(favourite()) || null));
  const toggle = (/** @type {number} */ position) => may(live, "keep") && live.toggle(position);
  const keys = [0, 1, 2, 3, 4].map((position) => [position + 1, () => toggle(position)]);
  shortcuts({ r: roll, ...Object.fromEntries(keys) }, signal);

  function facePicker() {
    /** @type {Choice[]} */
    const faces = ruleset.faces.map(({ face }) => [
      String(face),
      [die(ruleset, face), h("span.unseen", faceName(ruleset, face))],
    ]);
    const pick = (/** @type {string} */ face) => favourites.set(live.game.turn?.seat, face);
    const label = "Load for";
    return radios({ label, choices: [["", "None"], ...faces], value: favourite(), pick }, "faces");
  }

  /** @param {Api.Turn} turn */
  function prompt(turn) {
    const seat = live.game.seats[turn.seat - 1];
    if (!live.connected) return "Connection lost. Trying again…";
    if (turn.waiting_for) return "The bot is still learning this game. It will move soon.";
    if (!isMyTurn(live.game)) return `${calledBy(seat)} is playing…`;
    if (!turn.dice) return `Your turn, ${seat.initials}.`;
    if (!turn.rolls_left) return "No rolls left: fill a box.";
    return allKept() ? "All five kept: fill a box." : "Tap dice to keep, or fill a box.";
  }

  return (turn) => {
    const mine = isMyTurn(live.game);
    const state = { dice: turn.dice, kept: live.kept, roll: moment(live.game) };
    return h(
      "section.felt",
      { "aria-label": "Table" },
      h("p.prompt", h("span", prompt(turn)), turn.deadline && clock(turn.deadline)),
      tray(ruleset, { ...state, toggle: may(live, "keep") ? toggle : null }),
      button(["Roll", h("small", `${turn.rolls_left} left`)], roll, {
        class: "roll",
        "aria-disabled": !mayRoll(),
        "data-idle": !mine || !turn.rolls_left || allKept(),
      }),
      live.game.loaded_dice && mine && facePicker(),
    );
  };
}

/** @param {string} deadline */
function clock(deadline) {
  const left = Math.max(0, Math.round((Date.parse(deadline) - Date.now()) / 1000));
  const short = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const text = left < 3600 ? short : duration(left);
  return h("span.tag", { role: "timer", "data-hot": left <= 10 }, `${text} left`);
}
