// Draw the controls for what a box needs: one pattern, or several of which any will do.

import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { draftPattern } from "./draft.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Pattern } from "./draft.js" */
/** @import { Form } from "./form.js" */

const MOST_PATTERNS = 4;
/** @type {Choice[]} */
const KINDS = [
  ["any", "Any dice"],
  ["sets", "Dice alike"],
  ["run", "Faces in a row"],
  ["faces", "Certain faces"],
];
/** @type {Choice[]} every way to make groups of different faces from five dice or fewer */
const SETS = [
  ["2", "A pair"],
  ["2 2", "Two pairs"],
  ["3", "Three alike"],
  ["3 2", "Three alike and a pair"],
  ["4", "Four alike"],
  ["5", "Five alike"],
  ["2 1", "A pair and one other"],
  ["2 1 1", "A pair and two singles"],
  ["2 1 1 1", "A pair and three singles"],
  ["2 2 1", "Two pairs and one other"],
  ["3 1", "Three alike and one other"],
  ["3 1 1", "Three alike and two singles"],
  ["4 1", "Four alike and one other"],
  ["1", "Any one die"],
  ["1 1", "Two different faces"],
  ["1 1 1", "Three different faces"],
  ["1 1 1 1", "Four different faces"],
  ["1 1 1 1 1", "Five different faces"],
];
/** @type {Choice[]} */
const RUNS = [
  ["2", "Two in a row"],
  ["3", "Three in a row"],
  ["4", "Four in a row"],
  ["5", "Five in a row"],
];

/** @type {(form: Form, pattern: Pattern, path: string) => HTMLElement | undefined} */
function shapeField(form, of, path) {
  const hint = "One to five, such as 6 6 or 1 2 3 4 5.";
  if (of.kind === "sets") return form.choice({ label: "Which", path: `${path}.sets`, of }, SETS);
  if (of.kind === "run") return form.choice({ label: "How many", path: `${path}.run`, of }, RUNS);
  if (of.kind === "faces") return form.number({ label: "Faces", path: `${path}.faces`, of, hint });
}

/** @type {(form: Form, needs: Pattern[], path: string, hasColors: boolean) => HTMLElement} */
export function needsFields(form, needs, path, hasColors) {
  const patterns = needs.map((of, index) => {
    const at = `${path}.${index}`;
    const remove = () => form.rearrange(() => needs.splice(index, 1), `${path}.0.kind`);
    const unlimited = { placeholder: "Any" };
    return h(
      "div.stack.pattern",
      { role: "group", "aria-label": `Way ${index + 1} to fit` },
      form.choice({ label: index ? "Or it needs" : "It needs", path: `${at}.kind`, of }, KINDS),
      shapeField(form, of, at),
      (hasColors || of.one_color) &&
        form.toggle({ label: "Those dice in one colour", path: `${at}.one_color`, of }),
      h(
        "div.sums",
        form.number({ label: "Sum at least", path: `${at}.sum_at_least`, of }, unlimited),
        form.number({ label: "Sum at most", path: `${at}.sum_at_most`, of }, unlimited),
      ),
      needs.length > 1 && h("div", button("Remove this way", remove, QUIET)),
    );
  });
  const add = () =>
    form.rearrange(() => needs.push(draftPattern({ sets: [2] })), `${path}.${needs.length}.kind`);
  return h(
    "div.stack",
    patterns,
    form.groupFaults(path),
    needs.length < MOST_PATTERNS && h("div", button("Add another way to fit", add, QUIET)),
  );
}
