// Draw the controls for the words of a ruleset, which can still change after it is saved.

import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { LONGEST_NAME } from "./draft.js";

/** @import { NamedBox } from "./draft.js" */
/** @import { Form } from "./form.js" */

const LONGEST_DESCRIPTION = 500;
const LONGEST_LABEL = 30;
const LONGEST_SHORT = 6;

/** @type {(form: Form, of: {name: string, description: string}) => HTMLElement[]} */
export const nameFields = (form, of) => [
  form.text({ label: t("Name"), path: "name", of }, { maxlength: LONGEST_NAME }),
  form.paragraph(
    { label: t("Description (optional)"), path: "description", of },
    { maxlength: LONGEST_DESCRIPTION },
  ),
];

/** @type {(form: Form, box: NamedBox, label?: string) => HTMLElement} */
export function labelFields(form, box, label = t("Label")) {
  const path = `labels.${box.id}`;
  return h(
    "div.labels",
    { role: "group", "aria-label": label },
    form.text({ label, path: `${path}.label`, of: box }, { maxlength: LONGEST_LABEL }),
    form.text(
      { label: tx("short label", "Short"), path: `${path}.short`, of: box },
      { maxlength: LONGEST_SHORT },
    ),
  );
}

/** @type {(form: Form, boxes: NamedBox[]) => HTMLElement[]} in the order of the card */
export const numberedLabelFields = (form, boxes) =>
  boxes.map((box, index) => labelFields(form, box, t("Box {number}", { number: index + 1 })));
