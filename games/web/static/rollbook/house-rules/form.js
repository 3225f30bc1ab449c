// Draw controls that edit an object in place, each with the server's faults for it.

import { ApiError } from "../api/http.js";
import { h } from "../ui/dom.js";
import { explainField } from "../ui/errors.js";
import { t } from "../ui/language.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Child, Part } from "../ui/dom.js" */
/** @typedef {{path: string, text: string}} Fault */
/**
 * @typedef {object} Control
 * @property {string} label
 * @property {string} path the field of the request that it sets, and the control's id
 * @property {Record<string, any>} of the object that it edits, at the path's last name
 * @property {string} [hint]
 * @property {(typed: string) => string} [tidy]
 */

/** @type {Record<string, string>} by code, where the API's words are about the JSON */
const WORDS = {
  missing_box: t("This needs the five-of-a-kind box. Add it to the card, or choose otherwise."),
  not_five_alike: t("The five-of-a-kind box must need five alike, and nothing else."),
  required: t("Fill this in."),
  blank: t("Fill this in."),
};
const BAD_FACES = t("Give one to five faces, each from 1 to 6.");

/** @type {(error: unknown) => Fault[]} none if the request failed for another reason */
export const faultsIn = (error) =>
  (error instanceof ApiError ? error.errors : []).map((fault) => {
    const path = fault.field.replace(/\.faces\.\d+$/, ".faces"); // One control holds all the faces.
    return {
      path,
      text: path.endsWith(".faces") ? BAD_FACES : (WORDS[fault.code] ?? explainField(fault)),
    };
  });

export class Form {
  /** @type {Fault[]} */
  faults = [];

  /** @param {(path?: string) => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
  }

  /**
   * Add, remove or move an item of a list.
   * @param {() => unknown} change
   * @param {string} focus the id of the control to go on from
   */
  rearrange(change, focus) {
    change();
    this.faults = []; // Their paths count the items as they were.
    this.onEdit();
    document.getElementById(focus)?.focus();
  }

  /** @param {string} path */
  faultsAt(path) {
    const texts = this.faults.filter((fault) => fault.path === path).map(({ text }) => text);
    return [...new Set(texts)].join(" ");
  }

  /** @param {string} path of a group of controls */
  groupFaults(path) {
    return h("p.error", { id: path, tabindex: -1 }, this.faultsAt(path));
  }

  /** @type {(control: Control, ...parts: Part[]) => HTMLElement} */
  text(control, ...parts) {
    const value = { value: this.#value(control), autocomplete: "off", dir: "auto" };
    return this.#field(control, h("input", value, this.#bind(control, "oninput"), ...parts));
  }

  /** @type {(control: Control, ...parts: Part[]) => HTMLElement} */
  number(control, ...parts) {
    return this.text(control, { inputmode: "numeric" }, ...parts);
  }

  /** @type {(control: Control, ...parts: Part[]) => HTMLElement} */
  paragraph(control, ...parts) {
    const binding = this.#bind(control, "oninput");
    const area = h("textarea", { rows: 2, dir: "auto" }, binding, this.#value(control), ...parts);
    return this.#field(control, area);
  }

  /** @type {(control: Control, choices: Choice[]) => HTMLElement} */
  choice(control, choices) {
    const options = choices.map(([value, text]) =>
      h("option", { value, selected: value === this.#value(control) }, text),
    );
    return this.#field(control, h("select", this.#bind(control, "onchange"), options));
  }

  /** @param {Control} control */
  toggle(control) {
    const state = { type: "checkbox", checked: this.#value(control) };
    const box = h("input", state, this.#bind(control, "onchange", "checked"));
    return h("div.toggle", h("label.check", box, h("span", control.label)), this.#notes(control));
  }

  /** @param {Control} control */
  #value({ path, of }) {
    return of[lastName(path)];
  }

  /** @type {(control: Control, handler: string, property?: string) => Part} */
  #bind({ path, of, tidy }, handler, property = "value") {
    return {
      id: path,
      "aria-describedby": `${path}-notes`,
      "aria-invalid": this.faultsAt(path) ? "true" : null,
      [handler]: (event) => {
        of[lastName(path)] = tidy ? tidy(event.target.value) : event.target[property];
        this.onEdit(path);
      },
    };
  }

  /** @type {(control: Control, input: Child) => HTMLElement} */
  #field(control, input) {
    const label = h("label", { for: control.path }, control.label);
    return h("div.field", label, input, this.#notes(control));
  }

  /** @param {Control} control */
  #notes({ path, hint }) {
    return h("small", { id: `${path}-notes` }, h("span.error", this.faultsAt(path)), hint);
  }
}

/** @param {string} path */
const lastName = (path) => path.slice(path.lastIndexOf(".") + 1);
