// Explain how to play a ruleset, and what its boxes score, from the ruleset's own data.

import { h } from "../ui/dom.js";
import { capitalised, count, listed } from "../ui/format.js";
import { colors, hand, shapeOf } from "./dice.js";
import { hasFixedOrder } from "./order.js";
import { boxIcon } from "./scorecard.js";

/** @param {Api.Ruleset} ruleset */
function rolling({ rolls_per_turn }) {
  if (rolls_per_turn === 1) return ["Roll the five dice. There is only one roll a turn."];
  return [
    `Roll the five dice, up to ${rolls_per_turn} times a turn.`,
    "Between rolls, tap the dice that you want to keep. They turn grey, and stay kept until you " +
      "tap again to let one go.",
  ];
}

/** @param {Api.Ruleset} ruleset */
function filling(ruleset) {
  const when = ruleset.rolls_per_turn === 1 ? "Then" : "After any roll,";
  if (!hasFixedOrder(ruleset)) {
    return (
      `${when} fill one open box. What each would score shows in yellow. A box that the dice do ` +
      "not fit scores 0, and you may take that 0 even while another box fits."
    );
  }
  const labels = ruleset.categories.map(({ label }) => label);
  if (ruleset.rules?.order === "up") labels.reverse();
  return (
    `${when} fill the next box. The order is fixed, from ${labels[0]} to ${labels.at(-1)}. What ` +
    "the box would score shows in yellow. If the dice do not fit it, it scores 0."
  );
}

/** @param {Api.Ruleset} ruleset */
export function howToPlay(ruleset) {
  const steps = [
    ...rolling(ruleset),
    `${filling(ruleset)} A filled box never changes.`,
    `After ${ruleset.rounds} rounds the card is full. The total is both columns and the bonuses, ` +
      "and the highest wins. Equal totals share a rank.",
  ];
  const tiers = ruleset.upper_bonus.map((tier) => `${tier.points} at ${tier.threshold}`);
  const highest = tiers.length > 1 ? " Only the highest that you reach counts." : "";
  const notes = Object.entries({
    "Upper bonus": tiers.length
      ? `The left column’s subtotal earns ${listed(tiers)} or more.${highest}`
      : "There is none.",
    "Dice alike": "Three alike, or four, means at least that many.",
    "Five-of-a-kind bonus": ruleset.five_of_a_kind_bonus
      ? `${ruleset.five_of_a_kind_bonus.description} It is paid when you fill a box with them, ` +
        "even for 0. Five alike that you break up again pay nothing, and do not count."
      : "There is none.",
    Joker: ruleset.joker ?? "There is none: five alike are not a full house or a straight.",
    Colours: colors(ruleset).length > 0 && colors(ruleset).map((color) => colorKey(ruleset, color)),
    "Loaded dice":
      ruleset.allows_loaded_dice &&
      "If the game has them, name a face before any roll, a turn’s first too, to make it twice as " +
        "likely as each other face. That holds for one roll; the table names the same face for " +
        "your next roll unless you change it.",
    Players: `1 to ${ruleset.max_seats}, in the order of their seats.`,
    "Clocks and resigning":
      (hasFixedOrder(ruleset)
        ? "When a turn’s time runs out, the clock rolls if need be and fills the next box. "
        : "When a turn’s time runs out, the clock rolls if need be and fills the box worth most. ") +
      "Three such turns in a row resign the card. A resigned card ranks below all the others.",
    Keyboard: [
      ruleset.rolls_per_turn > 1
        ? "R rolls, 1 to 5 keep a die, and H asks for a hint. "
        : "R rolls, and H asks for a hint. ",
      hasFixedOrder(ruleset)
        ? "B goes to the next box, and Enter fills it."
        : "B goes to the boxes, the up and down arrows choose one, and Enter fills it.",
    ].join(""),
  });
  return [
    h(
      "ol.steps",
      steps.map((step) => h("li", step)),
    ),
    h(
      "dl.notes",
      notes.map(([term, text]) => text && [h("dt", term), h("dd", text)]),
    ),
  ];
}

/** @type {(ruleset: Api.Ruleset, color: string) => HTMLElement} */
function colorKey(ruleset, color) {
  const faces = ruleset.faces.filter((each) => each.color === color).map(({ face }) => face);
  const name = `${capitalised(color)}, with ${shapeOf(ruleset, color).name} pips`;
  return h("p.row", hand(ruleset, faces), name);
}

/** @param {Api.Ruleset} ruleset */
export function legend(ruleset) {
  const entries = ruleset.categories.map((category) => {
    const { dice, points } = category.example;
    return h(
      "li",
      boxIcon(ruleset, category),
      h(
        "div",
        h("strong", h("bdi", category.label)),
        h("p.muted", category.description),
        h("p.row", hand(ruleset, dice), count(points, "point")),
      ),
    );
  });
  return h("ul.legend", entries);
}
