// Show passing messages, and announce changes to screen readers.

import { find, h } from "./dom.js";
import { explain } from "./errors.js";
import { t } from "./language.js";

const SHOWN_MS = 6000;

/** @type {(region: string, line: HTMLElement) => void} */
function post(region, line) {
  find(region).append(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** @param {string} text */
export function toast(text) {
  find("#toasts").replaceChildren();
  post("#toasts", h("p", text));
}

/**
 * Show a passing message that leads somewhere. It covers the menu, so it can also be dismissed.
 * @type {(text: string, href: string) => void}
 */
export function toastLink(text, href) {
  const onclick = () => find("#toasts").replaceChildren();
  const dismiss = h("button", { type: "button", "aria-label": t("Dismiss") }, "×");
  find("#toasts").replaceChildren();
  post("#toasts", h("p.linked", { onclick }, h("a", { href }, text), dismiss));
}

/** @param {string} text read out, and not shown */
export const announce = (text) => post("#announcements", h("p", text));

/** @param {unknown} error */
export const complain = (error) => toast(explain(error));

/** @param {boolean} waiting */
export function showWaiting(waiting) {
  find("#waiting").textContent = waiting ? t("Waiting for the server…") : "";
}
