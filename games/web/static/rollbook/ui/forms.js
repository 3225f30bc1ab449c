// Build forms that leave validation to the API, and show each error beside its field.

import { ApiError } from "../api/http.js";
import { PRIMARY } from "./controls.js";
import { h } from "./dom.js";
import { explain, explainField } from "./errors.js";
import { t } from "./language.js";

/** @import { Child, Value } from "./dom.js" */

let fieldsMade = 0;

/**
 * @param {string} label
 * @param {string} name as the API calls it
 * @param {Record<string, Value>} [attributes]
 * @param {string} [hint]
 */
export function field(label, name, attributes = {}, hint = "") {
  const id = `field-${++fieldsMade}`;
  const plain = { required: true, autocapitalize: "none", spellcheck: "false" };
  return h(
    "div.field",
    h("label", { for: id }, label),
    h("input", { id, name, "aria-describedby": `${id}-notes`, ...plain, ...attributes }),
    h("small", { id: `${id}-notes` }, hint, h("span.error")),
  );
}

/** @type {(label: string, name: string) => HTMLElement} */
export function newPassword(label, name) {
  const attributes = { type: "password", autocomplete: "new-password" };
  return field(label, name, attributes, t("At least 8 characters."));
}

/** @type {(label: string, name: string) => HTMLElement} */
export const knownPassword = (label, name) =>
  field(label, name, { type: "password", autocomplete: "current-password" });

/**
 * @param {import("./dom.js").Part} action the button's label, and any look but the usual
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {Child[]} fields
 */
export function form(action, submit, ...fields) {
  const alert = h("p.error", { role: "alert" });
  const send = h("button.button", PRIMARY, action);
  const element = /** @type {HTMLFormElement} */ (h("form.stack", fields, alert, send));
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    for (const note of element.querySelectorAll(".error")) note.textContent = "";
    for (const input of element.elements) input.ariaInvalid = null;
    try {
      await submit(
        /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))),
      );
    } catch (error) {
      if (!markFields(element, error)) alert.textContent = explain(error);
    }
    send.ariaDisabled = null;
  };
  return element;
}

/** @type {(form: HTMLFormElement, error: unknown) => boolean} */
function markFields(form, error) {
  for (const fault of error instanceof ApiError ? error.errors : []) {
    const input = form.elements.namedItem(fault.field);
    if (!(input instanceof HTMLInputElement)) continue;
    input.ariaInvalid = "true";
    input.parentElement?.querySelector(".error")?.append(`${explainField(fault)} `);
  }
  const first = form.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
  return first !== null;
}
