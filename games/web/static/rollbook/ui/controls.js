// Buttons and pickers.

import { h } from "./dom.js";
import { t } from "./language.js";

/** @import { Child, Part } from "./dom.js" */
/** @typedef {[value: string, label: Child]} Choice */

/** @type {WeakSet<EventTarget>} */
const working = new WeakSet();

/**
 * It ignores clicks until its action is done, so a double click starts one game.
 * @type {(label: Child, action: () => unknown, ...parts: Part[]) => HTMLElement}
 */
export function button(label, action, ...parts) {
  /** @param {{currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget: self }) {
    if (working.has(self) || self.ariaDisabled === "true") return;
    working.add(self);
    try {
      await action();
    } finally {
      working.delete(self);
    }
  }
  return h("button.button", { type: "button", onclick }, label, ...parts);
}

export const PRIMARY = { "data-look": "primary" };
export const QUIET = { "data-look": "quiet" };
export const DANGER = { "data-look": "danger" };

/** @param {HTMLElement} root gets no button if the browser cannot enlarge it, or already has */
export const fullScreenButton = (root) =>
  document.fullscreenEnabled &&
  !document.fullscreenElement &&
  button(t("Full screen"), () => root.requestFullscreen(), QUIET);

/**
 * @typedef {object} Picker
 * @property {string} label
 * @property {Choice[]} choices
 * @property {string} value
 * @property {(value: string) => void} pick
 */

/** @type {(picker: Picker, ...parts: Part[]) => HTMLElement} */
export function select({ label, choices, value, pick }, ...parts) {
  const options = choices.map(([id, text]) =>
    h("option", { value: id, selected: id === value }, text),
  );
  const control = h("select", { onchange: (event) => pick(event.target.value) }, options);
  return h("label.field", h("span", label, ...parts), control);
}

/** @type {(picker: Picker, ...parts: Part[]) => HTMLElement} */
export function entry({ label, value, pick }, ...parts) {
  const control = h(
    "input",
    { value, onchange: (event) => pick(event.target.value.trim()) },
    ...parts,
  );
  return h("label.field", h("span", label), control);
}

/** @type {(picker: Picker, look?: string) => HTMLElement} */
export function radios({ label, choices, value, pick }, look = "segments") {
  const options = choices.map(([id, text]) => {
    const input = { type: "radio", name: label, value: id, checked: id === value };
    return h("label", h("input", input, { onchange: () => pick(id) }), text);
  });
  return h(`fieldset.${look}`, h("legend", label), h("div", options));
}

/** @type {(label: Child, checked: boolean, pick: (checked: boolean) => void) => HTMLElement} */
export function checkbox(label, checked, pick) {
  const input = { type: "checkbox", checked };
  const box = h("input", input, { onchange: (event) => pick(event.target.checked) });
  return h("label.check", box, h("span", label));
}
