// What the last player needs to win. It is arithmetic and not advice, so a rated game shows it too.

import { isYou, seatName } from "../table/names.js";
import { h } from "../ui/dom.js";
import { t, tr } from "../ui/language.js";

/** @param {number} gap the points by which the visitor is behind */
function youNeed(gap) {
  if (gap < 0) return t("You are ahead already.");
  const points = { win: gap + 1, tie: gap };
  return gap
    ? t("You need {win} more to win, {tie} to tie.", points)
    : t("You need {win} more to win.", points);
}

/** @type {(name: Node, gap: number) => import("../ui/dom.js").Child} */
function theyNeed(name, gap) {
  if (gap < 0) return tr("{name} is ahead already.", { name });
  const values = { name, win: gap + 1, tie: gap };
  return gap
    ? tr("{name} needs {win} more to win, {tie} to tie.", values)
    : tr("{name} needs {win} more to win.", values);
}

/** @type {(game: Api.Game, ruleset: Api.Ruleset) => HTMLElement | null} */
export function needs(game, ruleset) {
  if (!game.turn) return null;
  const last = game.seats[game.turn.seat - 1];
  const cards = game.seats.flatMap((seat) =>
    seat === last || seat.resigned ? [] : seat.scorecard,
  );
  const isFull = (/** @type {Api.Scorecard} */ { boxes }) =>
    Object.keys(boxes).length === ruleset.rounds;
  if (!cards.length || !cards.every(isFull)) return null;

  const gap = Math.max(...cards.map(({ total }) => total)) - last.scorecard.total;
  const name = h("bdi.name", seatName(game, last));
  return h("p.needs", isYou(game, last) ? youNeed(gap) : theyNeed(name, gap));
}
