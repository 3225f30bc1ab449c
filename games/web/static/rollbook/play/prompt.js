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
import { myClaim } from "./claim.js";
import { loadedFace } from "./recap.js";

/** @import { Scene } from "./scene.js" */

const DELAYS = {
  unsent: "Not sent yet. Your move is saved; trying again…",
  unconfirmed: "No answer yet. Checking that your move arrived…",
};
const BOT_WAITS = "The bot is still learning this game. It will move by itself.";
/** A contest's end is counted down at the table once it is this near. */
const COUNTDOWN_SECONDS = 3600;

/** @type {(game: Api.Game, turn: Api.Turn) => string} */
export const yourTurn = (game, turn) =>
  sharesDevice(game) ? `Your turn, ${seatName(game, game.seats[turn.seat - 1])}.` : "Your turn.";

/** @type {(scene: Scene, turn: Api.Turn) => string} */
function advice(scene, turn) {
  const { game } = scene;
  if (!turn.dice) return myClaim(game) ? "Play on, or claim the win." : yourTurn(game, turn);
  const who = sharesDevice(game) ? `${seatName(game, game.seats[turn.seat - 1])}’s turn. ` : "";
  return who + nextStep(scene, turn);
}

/** @type {(scene: Scene, turn: Api.Turn) => string} */
function nextStep({ game, ruleset, allKept }, turn) {
  const filled = Object.keys(game.seats[turn.seat - 1].scorecard.boxes);
  const due = dueBox(ruleset, filled);
  if (due && !turn.rolls_left) return `No rolls left: fill ${due.label}.`;
  if (due)
    return allKept ? `All five kept: fill ${due.label}.` : `Keep dice, or fill ${due.label}.`;
  if (filled.length + turn.options.length < ruleset.categories.length) {
    const [only, more] = turn.options;
    return `Forced joker: it must go in ${more ? "a yellow box" : boxName(ruleset, only.category)}.`;
  }
  if (!turn.rolls_left) return "No rolls left: fill a box.";
  return allKept ? "All five kept: fill a box." : "Tap dice to keep, or fill a box.";
}

/**
 * Say whose card is shown when it is not the one in play, since none of its boxes can be filled.
 * @type {(scene: Scene, seat: Api.Seat, turn: Api.Turn) => import("../ui/dom.js").Child}
 */
function otherCard(scene, seat, turn) {
  const { game } = scene;
  const whose = isYou(game, seat) ? "your" : `${seatName(game, seat)}’s`;
  const label = isMyTurn(game) ? "Back to mine" : "Back to the turn";
  return [`This is ${whose} card. `, button(label, () => scene.peek(turn.seat), QUIET)];
}

/** @param {Scene} scene */
function words(scene) {
  const { game, live, moves, peeked, playback } = scene;
  if (moves.delay) return DELAYS[moves.delay];
  if (!live.connection.isOpen) return connectionWords(live.connection);
  if (!game.turn) return "That was the last turn.";
  if (peeked && peeked.seat !== game.turn.seat) return otherCard(scene, peeked, game.turn);
  if (isMyTurn(game)) return advice(scene, game.turn);
  const seat = game.seats[game.turn.seat - 1];
  if (seat.played_by === lapsed()?.id)
    return ["Your turn. ", signInLink("a", "Sign in to play it")];
  if (game.turn.waiting_for) return BOT_WAITS;
  if (playback.held) return `${seatName(game, seat)} is next.`;
  const face = game.turn.dice && loadedFace(scene);
  return `${seatName(game, seat)} ${face ? `loaded for ${face}` : "is playing"}…`;
}

/** @param {string} deadline */
function clock(deadline) {
  const left = secondsUntil(deadline);
  const text = left < 3600 ? minutes(left) : duration(left);
  return h("span.tag", { role: "timer", "data-hot": left <= 10 }, text, h("span.spare", " left"));
}

/** @param {string} closesAt */
function contestClock(closesAt) {
  const left = secondsUntil(closesAt);
  if (left >= COUNTDOWN_SECONDS) return null;
  const text = left ? `Ends in ${minutes(left)}` : "Time is up";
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
