// Draw one seat's card. Every figure on it comes from the API.

import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { die } from "./dice.js";
import { seatName } from "./names.js";
import { dueBox } from "./order.js";

/**
 * @typedef {object} Marks
 * @property {Api.Option[]} options what each open box would score
 * @property {((option: Api.Option) => void) | null} [fill] given if a box may be filled now
 * @property {string} [latest] the box that was just filled, or is about to be
 */

/** What a screen reader says between a box's name and its points. */
const SPOKEN = {
  open: tx("state of a box", "open"),
  // Translators: the box's points are read out next.
  filled: tx("state of a box", "filled with"),
  // Translators: the points that the dice would score there are read out next.
  offered: tx("state of a box", "would score"),
  next: tx("state of a box", "to be filled next"),
  later: tx("state of a box", "to be filled later"),
  barred: tx("state of a box", "not allowed for this joker"),
};

/**
 * Draw a box's icon. An upper box shows a die: there is one such box for each face, in order.
 * @type {(ruleset: Api.Ruleset, category: Api.Category) => Element}
 */
export function boxIcon(ruleset, category) {
  if (category.section === "upper") return die(ruleset, ruleset.categories.indexOf(category) + 1);
  return h("span.tile", { "aria-hidden": true }, category.short);
}

/** @type {(ruleset: Api.Ruleset, game: Api.Game, seat: Api.Seat, marks: Marks) => HTMLElement} */
export function scorecard(ruleset, game, seat, marks) {
  const card = seat.scorecard;
  // This is a Map because a house rule's box may have an id such as `constructor`.
  const filled = new Map(Object.entries(card.boxes));
  const due = dueBox(ruleset, [...filled.keys()]);
  const [left, right] = ["upper", "lower"].map((section) =>
    ruleset.categories
      .filter((category) => category.section === section)
      .map((category) => box(ruleset, category, filled.get(category.id), marks, due)),
  );
  const goal = ruleset.upper_bonus.find(({ threshold }) => threshold > card.upper_subtotal);
  // Translators: a subtotal of {threshold} earns a bonus of {points}. There is little room.
  const aim =
    goal && t("{threshold} earns {points}", { threshold: goal.threshold, points: goal.points });
  // Translators: of the upper boxes, on the scorecard. There is little room.
  left.push(sum("subtotal", t("Subtotal"), card.upper_subtotal, aim));
  if (ruleset.upper_bonus.length || ruleset.five_of_a_kind_bonus)
    left.push(sum("bonus", t("Bonus"), card.bonus));
  (left.length > right.length ? right : left).push(sum("total", t("Total"), card.total));
  const label = {
    "aria-label": t("Scorecard of {name}", { name: seatName(game, seat) }),
    "data-seat": seat.seat,
  };
  const keys = { onkeydown: moveBetweenBoxes };
  return h("section.scorecard", label, keys, h("div", left), h("div", right));
}

/** @returns {HTMLElement[]} the boxes that may be filled now, in the card's order */
const fillableBoxes = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".box[aria-disabled=false]")]);

export const focusFirstBox = () => fillableBoxes()[0]?.focus();

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function moveBetweenBoxes(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const boxes = fillableBoxes();
  if (!step || !boxes.includes(event.target)) return;
  event.preventDefault();
  boxes.at((boxes.indexOf(event.target) + step) % boxes.length)?.focus();
}

/** @type {(id: string, label: string, points: number, note?: string) => HTMLElement} */
function sum(id, label, points, note) {
  const name = h("span", label, note && h("small", note));
  return h("p.sum", { "data-sum": id }, name, h("strong", number(points)));
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {Api.Category} category
 * @param {number | undefined} points
 * @param {Marks} marks
 * @param {Api.Category} [due] the box that must be filled next, if the order is fixed
 */
function box(ruleset, category, points, { options, fill, latest }, due) {
  const option = options.find((each) => each.category === category.id);
  const bonus = option ? option.upper_bonus + option.five_of_a_kind_bonus : 0;
  let [state, said] = ["open", SPOKEN.open];
  if (points !== undefined) [state, said] = ["filled", SPOKEN.filled];
  else if (option) [state, said] = [option.points ? "offer" : "zero", SPOKEN.offered];
  else if (due === category) [state, said] = ["due", SPOKEN.next];
  else if (due) said = SPOKEN.later;
  else if (options.length) [state, said] = ["barred", SPOKEN.barred];
  const shown = points ?? option?.points;
  const extra = bonus > 0 && h("small", `+${number(bonus)}`, h("span.unseen", t("bonus")));
  const fillable = Boolean(option && fill);
  return h(
    "button.box",
    { type: "button", title: category.description, "data-box": category.id },
    { "data-state": state, "data-latest": category.id === latest },
    { "aria-disabled": !fillable, tabindex: fillable ? null : -1 },
    { onclick: () => option && fill?.(option) },
    boxIcon(ruleset, category),
    h("span.label", category.label),
    h("span.unseen", said),
    h("span.points", shown !== undefined && number(shown), extra),
  );
}
