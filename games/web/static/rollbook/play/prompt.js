// Draw the prompt, which says whose turn it is, what to do, and how much time is left.

import { signInLink } from "../account/returning.js";
import { lapsed } from "../api/session.js";
import { isMyTurn, isYou, seatName, sharesDevice } from "../table/names.js";
import { dueBox } from "../table/order.js";
import { boxName } from "../table/words.js";
import { connectionWords } from "../ui/connection-note.js";
import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { duration, minutes, secondsUntil } from "../ui/format.js";
import { t, tr } from "../ui/language.js";
import { myClaim } from "./claim.js";
import { loadedFace } from "./recap.js";

/** @import { Scene } from "./scene.js" */

const DELAYS = {
  unsent: t("Not sent yet. Your move is saved; trying again…"),
  unconfirmed: t("No answer yet. Checking that your move arrived…"),
};
const BOT_WAITS = t("The bot is still learning this game. It will move by itself.");
/** A contest's end is counted down at the table once it is this near. */
const COUNTDOWN_SECONDS = 3600;

/** @type {(game: Api.Game, turn: Api.Turn) => string} */
export const yourTurn = (game, turn) =>
  sharesDevice(game)
    ? t("Your turn, {name}.", { name: seatName(game, game.seats[turn.seat - 1]) })
    : t("Your turn.");

/** @type {(scene: Scene, turn: Api.Turn) => string} */
function advice(scene, turn) {
  const { game } = scene;
  if (!turn.dice) return myClaim(game) ? t("Play on, or claim the win.") : yourTurn(game, turn);
  const step = nextStep(scene, turn);
  if (!sharesDevice(game)) return step;
  return [t("{name}’s turn.", { name: seatName(game, game.seats[turn.seat - 1]) }), step].join(" ");
}

/** @type {(scene: Scene, turn: Api.Turn) => string} */
function nextStep({ game, ruleset, allKept }, turn) {
  const filled = Object.keys(game.seats[turn.seat - 1].scorecard.boxes);
  const due = dueBox(ruleset, filled);
  if (due) {
    const box = due.label;
    if (!turn.rolls_left) return t("No rolls left: fill {box}.", { box });
    return allKept
      ? t("All five kept: fill {box}.", { box })
      : t("Keep dice, or fill {box}.", { box });
  }
  if (filled.length + turn.options.length < ruleset.categories.length) {
    const [only, more] = turn.options;
    return more
      ? t("Forced joker: it must go in a yellow box.")
      : t("Forced joker: it must go in {box}.", { box: boxName(ruleset, only.category) });
  }
  if (!turn.rolls_left) return t("No rolls left: fill a box.");
  return allKept ? t("All five kept: fill a box.") : t("Tap dice to keep, or fill a box.");
}

/**
 * Say whose card is shown when it is not the one in play, since none of its boxes can be filled.
 * @type {(scene: Scene, seat: Api.Seat, turn: Api.Turn) => import("../ui/dom.js").Child}
 */
function otherCard(scene, seat, turn) {
  const { game } = scene;
  const whose = isYou(game, seat)
    ? t("This is your card.")
    : t("This is {name}’s card.", { name: seatName(game, seat) });
  const label = isMyTurn(game) ? t("Back to mine") : t("Back to the turn");
  return [whose, " ", button(label, () => scene.peek(turn.seat), QUIET)];
}

/** @param {Scene} scene */
function words(scene) {
  const { game, live, moves, peeked, playback } = scene;
  if (moves.delay) return DELAYS[moves.delay];
  if (!live.connection.isOpen) return connectionWords(live.connection);
  if (!game.turn) return t("That was the last turn.");
  if (peeked && peeked.seat !== game.turn.seat) return otherCard(scene, peeked, game.turn);
  if (isMyTurn(game)) return advice(scene, game.turn);
  const seat = game.seats[game.turn.seat - 1];
  if (seat.played_by === lapsed()?.id)
    return [t("Your turn."), " ", signInLink("a", t("Sign in to play it"))];
  if (game.turn.waiting_for) return BOT_WAITS;
  const name = seatName(game, seat);
  if (playback.held) return t("{name} is next.", { name });
  const face = game.turn.dice && loadedFace(scene);
  // Translators: "loaded for 6" means that the player made the dice favour that face.
  return face ? t("{name} loaded for {face}…", { name, face }) : t("{name} is playing…", { name });
}

/** @param {string} deadline */
function clock(deadline) {
  const left = secondsUntil(deadline);
  // Translators: the time left for a turn. A narrow screen hides the words inside <spare>.
  const text = tr("{time}<spare> left</spare>", {
    time: left < 3600 ? minutes(left) : duration(left),
    spare: (words) => h("span.spare", words),
  });
  return h("span.tag", { role: "timer", "data-hot": left <= 10 }, text);
}

/** @param {string} closesAt */
function contestClock(closesAt) {
  const left = secondsUntil(closesAt);
  if (left >= COUNTDOWN_SECONDS) return null;
  const text = left ? t("Ends in {time}", { time: minutes(left) }) : t("Time is up");
  return h("span.tag", { role: "timer", "data-hot": left <= 60 }, text);
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { turn } = isMyTurn(scene.live.game) ? scene.live.game : scene.game;
  const timer = turn?.deadline
    ? clock(turn.deadline)
    : scene.closesAt && contestClock(scene.closesAt);
  return h("p.prompt", h("span", words(scene)), timer);
}
