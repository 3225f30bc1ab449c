// Let the author try a hand against the card. The server does the scoring.

import { die } from "../table/dice.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tr } from "../ui/language.js";
import { figures, panel, row } from "../ui/tables.js";
import { diceOf } from "./settings.js";

/** @import { Checker } from "./checker.js" */

/** @type {import("../ui/controls.js").Choice[]} */
const FACES = ["1", "2", "3", "4", "5", "6"].map((face) => [face, face]);

/** @param {Checker} checker */
function scores({ options, categories, form, trouble, isPending }) {
  if (form.faults.length)
    return h("p.muted", t("Put the rules right, and the scores appear here."));
  if (!options)
    return h("p.muted", isPending ? t("Scoring…") : trouble || t("Choose or roll the dice."));
  const rows = options.map(({ category, points, upper_bonus }) => {
    const label = categories.find(({ id }) => id === category)?.label;
    const score = h(points ? "strong" : "span.muted", number(points));
    const withBonus = tr("{points} <small>and a bonus of {bonus}</small>", {
      points: score,
      bonus: upper_bonus,
      small: (words) => h("small.muted", words),
    });
    return row([h("bdi", label), upper_bonus > 0 ? withBonus : score], { "data-box": category });
  });
  const body = h("tbody", { "aria-busy": isPending }, rows);
  return figures(t("What the hand scores"), [t("Box"), t("Points")], body);
}

/** @param {Checker} checker */
export function trialPanel(checker) {
  /** @param {number[]} dice */
  function tryDice(dice) {
    checker.dice = dice;
    checker.check();
    checker.onChange();
  }
  const pickers = checker.dice.map((face, position) => {
    const pick = (/** @type {string} */ to) => tryDice(checker.dice.with(position, Number(to)));
    const picker = {
      label: t("Die {number}", { number: position + 1 }),
      choices: FACES,
      value: String(face),
      pick,
    };
    return h("div", die(diceOf(checker.draft), face), select(picker, { class: "unseen" }));
  });
  const roll = () => tryDice(checker.dice.map(() => 1 + Math.floor(6 * Math.random())));
  return panel(
    t("Try a hand"),
    h("p.muted", t("This is what it would score in each box of an empty card.")),
    h("div.trial", pickers),
    button(t("Roll at random"), roll, { "data-repeats": true }),
    scores(checker),
  );
}
