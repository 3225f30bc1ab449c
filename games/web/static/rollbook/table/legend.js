// Explain how to play a ruleset, and what its boxes score, from the ruleset's own data.

import { h } from "../ui/dom.js";
import { listed } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { colorName, colors, hand, shapeOf } from "./dice.js";
import { hasFixedOrder } from "./order.js";
import { boxIcon } from "./scorecard.js";

const NO_BONUS = tx("bonus", "There is none.");
const LOADING = t(
  "If the game has them, name a face before any roll, a turn’s first too, to make it twice as likely as each other face. That holds for one roll; the table names the same face for your next roll unless you change it.",
);

/** @param {Api.Ruleset} ruleset */
function rolling({ rolls_per_turn }) {
  if (rolls_per_turn === 1) return [t("Roll the five dice. There is only one roll a turn.")];
  return [
    tn(
      "Roll the five dice, up to {count} time a turn.",
      "Roll the five dice, up to {count} times a turn.",
      rolls_per_turn,
    ),
    t(
      "Between rolls, tap the dice that you want to keep. They turn grey, and stay kept until you tap again to let one go.",
    ),
  ];
}

/** @param {Api.Ruleset} ruleset */
function filling(ruleset) {
  const once = ruleset.rolls_per_turn === 1;
  if (!hasFixedOrder(ruleset)) {
    return [
      once ? t("Then fill one open box.") : t("After any roll, fill one open box."),
      t(
        "What each would score shows in yellow. A box that the dice do not fit scores 0, and you may take that 0 even while another box fits.",
      ),
    ];
  }
  const labels = ruleset.categories.map(({ label }) => label);
  if (ruleset.rules?.order === "up") labels.reverse();
  return [
    once ? t("Then fill the next box.") : t("After any roll, fill the next box."),
    t("The order is fixed, from {first} to {last}.", {
      first: labels[0],
      last: labels[labels.length - 1],
    }),
    t("What the box would score shows in yellow. If the dice do not fit it, it scores 0."),
  ];
}

/** @param {Api.Ruleset} ruleset */
function upperBonus({ upper_bonus }) {
  if (!upper_bonus.length) return [NO_BONUS];
  const tiers = upper_bonus.map(({ points, threshold }) =>
    // Translators: a bonus of {points} for a subtotal of {threshold}, as in "35 at 63".
    t("{points} at {threshold}", { points, threshold }),
  );
  return [
    // Translators: {tiers} is a list such as "35 at 63 and 55 at 71".
    t("The left column’s subtotal earns {tiers} or more.", { tiers: listed(tiers) }),
    ...(tiers.length > 1 ? [t("Only the highest that you reach counts.")] : []),
  ];
}

/** @param {Api.Ruleset} ruleset */
function fiveOfAKindBonus({ five_of_a_kind_bonus: bonus }) {
  if (!bonus) return [NO_BONUS];
  return [
    bonus.description,
    t(
      "It is paid when you fill a box with them, even for 0. Five alike that you break up again pay nothing, and do not count.",
    ),
  ];
}

/** @param {Api.Ruleset} ruleset */
const clocks = (ruleset) => [
  hasFixedOrder(ruleset)
    ? t("When a turn’s time runs out, the clock rolls if need be and fills the next box.")
    : t("When a turn’s time runs out, the clock rolls if need be and fills the box worth most."),
  t("Three such turns in a row resign the card. A resigned card ranks below all the others."),
];

/** @param {Api.Ruleset} ruleset */
const keyboard = (ruleset) => [
  // Translators: the keys R, H and B are the same in every language.
  ruleset.rolls_per_turn > 1
    ? t("R rolls, 1 to 5 keep a die, and H asks for a hint.")
    : t("R rolls, and H asks for a hint."),
  hasFixedOrder(ruleset)
    ? t("B goes to the next box, and Enter fills it.")
    : t("B goes to the boxes, the up and down arrows choose one, and Enter fills it."),
];

/** @param {Api.Ruleset} ruleset */
export function howToPlay(ruleset) {
  const steps = [
    ...rolling(ruleset),
    [...filling(ruleset), t("A filled box never changes.")].join(" "),
    tn(
      "After {count} round the card is full. The total is both columns and the bonuses, and the highest wins. Equal totals share a rank.",
      "After {count} rounds the card is full. The total is both columns and the bonuses, and the highest wins. Equal totals share a rank.",
      ruleset.rounds,
    ),
  ];
  const colorKeys = colors(ruleset).map((color) => colorKey(ruleset, color));
  const notes = [
    [t("Upper bonus"), upperBonus(ruleset).join(" ")],
    [t("Dice alike"), t("Three alike, or four, means at least that many.")],
    [t("Five-of-a-kind bonus"), fiveOfAKindBonus(ruleset).join(" ")],
    [
      t("Joker"),
      ruleset.joker ?? t("There is none: five alike are not a full house or a straight."),
    ],
    [t("Colours"), colorKeys.length > 0 && colorKeys],
    [t("Loaded dice"), ruleset.allows_loaded_dice && LOADING],
    [t("Players"), t("1 to {most}, in the order of their seats.", { most: ruleset.max_seats })],
    [t("Clocks and resigning"), clocks(ruleset).join(" ")],
    [t("Keyboard"), keyboard(ruleset).join(" ")],
  ];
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
  return h("p.row", hand(ruleset, faces), shapeOf(ruleset, color).key(colorName(color)));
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
        h("p.row", hand(ruleset, dice), tn("{count} point", "{count} points", points)),
      ),
    );
  });
  return h("ul.legend", entries);
}
