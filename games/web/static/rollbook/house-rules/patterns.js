// Draw the controls for what a box needs: one pattern, or several of which any will do.

import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { draftPattern } from "./draft.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Pattern } from "./draft.js" */
/** @import { Form } from "./form.js" */

const MOST_PATTERNS = 4;
/** @type {Choice[]} */
const KINDS = [
  ["any", t("Any dice")],
  ["sets", t("Dice alike")],
  ["run", t("Faces in a row")],
  ["faces", t("Certain faces")],
];
/** @type {Choice[]} every way to make groups of different faces from five dice or fewer */
const SETS = [
  ["2", t("A pair")],
  ["2 2", t("Two pairs")],
  ["3", t("Three alike")],
  ["3 2", t("Three alike and a pair")],
  ["4", t("Four alike")],
  ["5", t("Five alike")],
  ["2 1", t("A pair and one other")],
  ["2 1 1", t("A pair and two singles")],
  ["2 1 1 1", t("A pair and three singles")],
  ["2 2 1", t("Two pairs and one other")],
  ["3 1", t("Three alike and one other")],
  ["3 1 1", t("Three alike and two singles")],
  ["4 1", t("Four alike and one other")],
  ["1", t("Any one die")],
  ["1 1", t("Two different faces")],
  ["1 1 1", t("Three different faces")],
  ["1 1 1 1", t("Four different faces")],
  ["1 1 1 1 1", t("Five different faces")],
];
/** @type {Choice[]} */
const RUNS = [
  ["2", t("Two in a row")],
  ["3", t("Three in a row")],
  ["4", t("Four in a row")],
  ["5", t("Five in a row")],
];

/** @type {(form: Form, pattern: Pattern, path: string) => HTMLElement | undefined} */
function shapeField(form, of, path) {
  const hint = t("One to five, such as 6 6 or 1 2 3 4 5.");
  if (of.kind === "sets")
    return form.choice({ label: tx("groups of dice", "Which"), path: `${path}.sets`, of }, SETS);
  if (of.kind === "run")
    return form.choice({ label: t("How many"), path: `${path}.run`, of }, RUNS);
  if (of.kind === "faces")
    return form.number({ label: t("Faces"), path: `${path}.faces`, of, hint });
}

/** @type {(form: Form, needs: Pattern[], path: string, hasColors: boolean) => HTMLElement} */
export function needsFields(form, needs, path, hasColors) {
  const patterns = needs.map((of, index) => {
    const at = `${path}.${index}`;
    const remove = () => form.rearrange(() => needs.splice(index, 1), `${path}.0.kind`);
    const unlimited = { placeholder: tx("sum with no limit", "Any") };
    return h(
      "div.stack.pattern",
      // Translators: One of several patterns of dice, any of which fits the box.
      { role: "group", "aria-label": t("Way {number} to fit", { number: index + 1 }) },
      form.choice(
        { label: index ? t("Or it needs") : t("It needs"), path: `${at}.kind`, of },
        KINDS,
      ),
      shapeField(form, of, at),
      (hasColors || of.one_color) &&
        form.toggle({ label: t("Those dice in one colour"), path: `${at}.one_color`, of }),
      h(
        "div.sums",
        form.number({ label: t("Sum at least"), path: `${at}.sum_at_least`, of }, unlimited),
        form.number({ label: t("Sum at most"), path: `${at}.sum_at_most`, of }, unlimited),
      ),
      needs.length > 1 && h("div", button(t("Remove this way"), remove, QUIET)),
    );
  });
  const add = () =>
    form.rearrange(() => needs.push(draftPattern({ sets: [2] })), `${path}.${needs.length}.kind`);
  return h(
    "div.stack",
    patterns,
    form.groupFaults(path),
    needs.length < MOST_PATTERNS && h("div", button(t("Add another way to fit"), add, QUIET)),
  );
}
