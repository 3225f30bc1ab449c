// Carry what the player has entered in a page's fields over a reload.

import { Stored } from "../api/storage.js";
import { find } from "./dom.js";

/** @typedef {{selector: string, value: string, checked?: boolean}} Entered */

/** A password must not be stored, and a script cannot choose a file. */
const NOT_CARRIED = "[type=password], [type=file]";

/** @type {Stored<{path: string, fields: Entered[]}>} */
const carried = new Stored("sessionStorage", "typed");
/** @type {WeakSet<EventTarget>} */
const touched = new WeakSet();

const touchedFields = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...find("main").querySelectorAll("input, select, textarea"),
  ]).filter((field) => touched.has(field));

/** @type {(element: Element) => string} by position, since labels differ between languages */
function selectorOf(element) {
  const parent = element.parentElement;
  if (!parent || element.localName === "main") return element.localName;
  const position = [...parent.children].indexOf(element) + 1;
  return `${selectorOf(parent)} > ${element.localName}:nth-child(${position})`;
}

/** Whether a field holds something that `saveTyped` has to leave behind. */
export const wouldLoseTyped = () =>
  touchedFields().some((field) => field.value && field.matches(NOT_CARRIED));

export function saveTyped() {
  const fields = touchedFields()
    .filter((field) => !field.matches(NOT_CARRIED) && (field.type !== "radio" || field.checked))
    .map((field) => ({ selector: selectorOf(field), value: field.value, checked: field.checked }));
  carried.set({ path: location.pathname, fields });
}

/** @type {(entered: Entered) => boolean} false if the page does not show the field yet */
function enter({ selector, value, checked }) {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector(selector));
  if (!field) return false;
  const state = field.matches("[type=checkbox], [type=radio]") ? { checked } : { value };
  if (Object.entries(state).some(([name, wanted]) => Reflect.get(field, name) !== wanted)) {
    Object.assign(field, state);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return true;
}

/** Note which fields the player changes, and refill any that were saved as soon as they appear. */
export function keepTyped() {
  const saved = carried.get();
  carried.set(null);
  let waiting = saved?.fields ?? [];
  const observer = new MutationObserver(() => {
    waiting = location.pathname === saved?.path ? waiting.filter((each) => !enter(each)) : [];
    if (!waiting.length) observer.disconnect();
  });
  observer.observe(find("main"), { childList: true, subtree: true });
  // Once the player acts, a field at a saved position may be a different one.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => observer.disconnect());
  addEventListener("input", ({ target }) => target && touched.add(target), { capture: true });
}
