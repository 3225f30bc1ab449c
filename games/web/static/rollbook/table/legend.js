// How to play a ruleset, and what its boxes score, from the ruleset's own data.

import { h } from "../ui/dom.js";
import { capitalised, count, listed } from "../ui/format.js";
import { colors, hand, shapeOf } from "./dice.js";
import { boxIcon } from "./scorecard.js";

/** @param {Api.Ruleset} ruleset */
export function howToPlay(ruleset) {
  const steps = [
    `Roll the five dice, up to ${ruleset.rolls_per_turn} times a turn.`,
    "Between rolls, tap the dice that you want to keep. They turn grey; tap again to let one go.",
    "After any roll, fill one open box. What each would score shows in yellow. A box that the " +
      "dice do not fit scores 0, and a filled box never changes.",
    `After ${ruleset.rounds} rounds the card is full, and the highest total wins.`,
  ];
  const tiers = ruleset.upper_bonus.map((tier) => `${tier.points} at ${tier.threshold}`);
  const highest = tiers.length > 1 ? " Only the highest that you reach counts." : "";
  const notes = Object.entries({
    "Upper bonus": `The left column’s subtotal earns ${listed(tiers)} or more.${highest}`,
    "Five-of-a-kind bonus": ruleset.five_of_a_kind_bonus?.description,
    Joker: ruleset.joker,
    Colours: colors(ruleset).length > 0 && colors(ruleset).map((color) => colorKey(ruleset, color)),
    "Loaded dice":
      ruleset.allows_loaded_dice &&
      "If the game has them, name a face before any roll to make it twice as likely as each other.",
    Keyboard: "R rolls, 1 to 5 keep a die, and Tab and Enter fill a box.",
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
        h("strong", category.label),
        h("p.muted", category.description),
        h("p.row", hand(ruleset, dice), count(points, "point")),
      ),
    );
  });
  return h("ul.legend", entries);
}
