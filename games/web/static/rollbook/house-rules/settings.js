// Draw the controls for the rules that are not about one box.

import { die } from "../table/dice.js";
import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/tables.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */

const MOST_TIERS = 5;
/** @type {Choice[]} */
const ROLLS = ["1", "2", "3", "4", "5"].map((rolls) => [rolls, rolls]);
/** @type {Choice[]} */
const ORDERS = [
  ["free", "Any open box"],
  ["down", "From top to bottom"],
  ["up", "From bottom to top"],
];
/** @type {Choice[]} */
const JOKERS = [
  ["none", "No joker"],
  ["free", "Free joker"],
  ["forced", "Forced joker"],
];
/** @type {Record<string, string>} */
const JOKER_HINTS = {
  none: "Five alike score only where they fit.",
  free:
    "Once their upper box and the five-of-a-kind box are filled, five alike score in any box " +
    "that takes a joker.",
  forced:
    "As the free joker, but five alike must take their upper box if it is open, and otherwise " +
    "a lower box while there is one.",
};
/** @type {Choice[]} */
const BONUSES = [
  ["", "No bonus"],
  ["box", "Once their box has points"],
  ["first", "After the first, in any box"],
];
/** @type {Choice[]} */
const COLORS = [
  ["black", "Black"],
  ["red", "Red"],
  ["green", "Green"],
  ["blue", "Blue"],
  ["yellow", "Yellow"],
  ["purple", "Purple"],
];

/** @param {Draft} draft its dice, as `die` and `hand` take them */
export const diceOf = ({ has_colors, colors }) => ({
  faces: colors.map((color, index) => ({ face: index + 1, color: has_colors ? color : null })),
});

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export const turnPanel = (form, of) =>
  panel(
    "A turn",
    form.choice({ label: "Rolls in a turn", path: "rules.rolls_per_turn", of }, ROLLS),
    form.choice({ label: "Order of the boxes", path: "rules.order", of }, ORDERS),
  );

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function upperBonusPanel(form, { upper_bonus: tiers }) {
  const path = "rules.upper_bonus";
  const rows = tiers.map((of, index) =>
    h(
      "div.tier",
      { role: "group", "aria-label": `Tier ${index + 1}` },
      form.number({ label: "From subtotal", path: `${path}.${index}.threshold`, of }),
      form.number({ label: "Bonus", path: `${path}.${index}.points`, of }),
      button("×", () => form.rearrange(() => tiers.splice(index, 1), "add-tier"), {
        class: "close",
        "aria-label": `Remove tier ${index + 1}`,
      }),
    ),
  );
  function add() {
    const last = tiers.at(-1);
    const tier = {
      threshold: String(Number(last?.threshold) + 7 || 63),
      points: String(Number(last?.points) + 20 || 35),
    };
    form.rearrange(() => tiers.push(tier), `${path}.${tiers.length}.threshold`);
  }
  const about = tiers.length
    ? "The boxes for ones to sixes make the subtotal. Only the highest tier reached counts."
    : "There is none.";
  return panel(
    "Upper bonus",
    h("p.muted", about),
    rows,
    tiers.length < MOST_TIERS &&
      h("div", button(tiers.length ? "Add a tier" : "Add a bonus", add, QUIET, { id: "add-tier" })),
  );
}

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function fiveAlikePanel(form, draft) {
  const [path, of] = ["rules.five_of_a_kind_bonus", draft.five_of_a_kind_bonus];
  const hint = JOKER_HINTS[draft.joker];
  return panel(
    "Five alike",
    form.choice({ label: "Joker", path: "rules.joker", of: draft, hint }, JOKERS),
    form.choice({ label: "Bonus for more five alike", path: `${path}.after`, of }, BONUSES),
    of.after !== "" && form.number({ label: "Bonus for each", path: `${path}.points`, of }),
  );
}

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function dicePanel(form, draft) {
  const colorOf = (/** @type {number} */ face) =>
    h(
      "div.row",
      die(diceOf(draft), face),
      form.choice(
        { label: `Colour of ${face}`, path: `rules.colors.${face - 1}`, of: draft.colors },
        COLORS,
      ),
    );
  return panel(
    "Dice",
    form.toggle({
      label: "Allow loaded dice",
      path: "rules.allows_loaded_dice",
      of: draft,
      hint: "A game may then let players favour one face on each roll.",
    }),
    form.toggle({
      label: "Colour the faces",
      path: "has_colors",
      of: draft,
      hint: "A box can then need dice of one colour.",
    }),
    draft.has_colors && h("div.colors", [1, 2, 3, 4, 5, 6].map(colorOf)),
  );
}
