// Draw the controls for the rules that are not about one box.

import { die } from "../table/dice.js";
import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { panel } from "../ui/tables.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */

const MOST_TIERS = 5;
/** @type {Choice[]} */
const ROLLS = ["1", "2", "3", "4", "5"].map((rolls) => [rolls, rolls]);
/** @type {Choice[]} */
const ORDERS = [
  ["free", t("Any open box")],
  ["down", t("From top to bottom")],
  ["up", t("From bottom to top")],
];
/** @type {Choice[]} */
const JOKERS = [
  ["none", t("No joker")],
  ["free", t("Free joker")],
  ["forced", t("Forced joker")],
];
/** @type {Record<string, string>} */
const JOKER_HINTS = {
  none: t("Five alike score only where they fit."),
  free: t(
    "Once their upper box and the five-of-a-kind box are filled, five alike score in any box that takes a joker.",
  ),
  forced: t(
    "As the free joker, but five alike must take their upper box if it is open, and otherwise a lower box while there is one.",
  ),
};
/** @type {Choice[]} */
const BONUSES = [
  ["", t("No bonus")],
  ["box", t("Once their box has points")],
  ["first", t("After the first, in any box")],
];
/** @type {Choice[]} */
const COLORS = [
  ["black", t("Black")],
  ["red", t("Red")],
  ["green", t("Green")],
  ["blue", t("Blue")],
  ["yellow", t("Yellow")],
  ["purple", t("Purple")],
];

/** @param {Draft} draft its dice, as `die` and `hand` take them */
export const diceOf = ({ has_colors, colors }) => ({
  faces: colors.map((color, index) => ({ face: index + 1, color: has_colors ? color : null })),
});

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export const turnPanel = (form, of) =>
  panel(
    t("A turn"),
    form.choice({ label: t("Rolls in a turn"), path: "rules.rolls_per_turn", of }, ROLLS),
    form.choice({ label: t("Order of the boxes"), path: "rules.order", of }, ORDERS),
  );

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function upperBonusPanel(form, { upper_bonus: tiers }) {
  const path = "rules.upper_bonus";
  const rows = tiers.map((of, index) =>
    h(
      "div.tier",
      { role: "group", "aria-label": t("Tier {number}", { number: index + 1 }) },
      form.number({ label: t("From subtotal"), path: `${path}.${index}.threshold`, of }),
      form.number({ label: t("Bonus"), path: `${path}.${index}.points`, of }),
      button("×", () => form.rearrange(() => tiers.splice(index, 1), "add-tier"), {
        class: "close",
        "aria-label": t("Remove tier {number}", { number: index + 1 }),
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
    ? t("The boxes for ones to sixes make the subtotal. Only the highest tier reached counts.")
    : tx("upper bonus", "There is none.");
  return panel(
    t("Upper bonus"),
    h("p.muted", about),
    rows,
    tiers.length < MOST_TIERS &&
      h(
        "div",
        button(tiers.length ? t("Add a tier") : t("Add a bonus"), add, QUIET, { id: "add-tier" }),
      ),
  );
}

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function fiveAlikePanel(form, draft) {
  const [path, of] = ["rules.five_of_a_kind_bonus", draft.five_of_a_kind_bonus];
  const hint = JOKER_HINTS[draft.joker];
  return panel(
    t("Five alike"),
    form.choice({ label: t("Joker"), path: "rules.joker", of: draft, hint }, JOKERS),
    form.choice({ label: t("Bonus for more five alike"), path: `${path}.after`, of }, BONUSES),
    of.after !== "" && form.number({ label: t("Bonus for each"), path: `${path}.points`, of }),
  );
}

/** @type {(form: Form, draft: Draft) => HTMLElement} */
export function dicePanel(form, draft) {
  const colorOf = (/** @type {number} */ face) =>
    h(
      "div.row",
      die(diceOf(draft), face),
      form.choice(
        {
          label: t("Colour of {face}", { face }),
          path: `rules.colors.${face - 1}`,
          of: draft.colors,
        },
        COLORS,
      ),
    );
  return panel(
    t("Dice"),
    form.toggle({
      label: t("Allow loaded dice"),
      path: "rules.allows_loaded_dice",
      of: draft,
      hint: t("A game may then let players favour one face on each roll."),
    }),
    form.toggle({
      label: t("Colour the faces"),
      path: "has_colors",
      of: draft,
      hint: t("A box can then need dice of one colour."),
    }),
    draft.has_colors && h("div.colors", [1, 2, 3, 4, 5, 6].map(colorOf)),
  );
}
