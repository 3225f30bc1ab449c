// Signing in or up returns to where the player was, which the address holds as `next`.

import { withQuery } from "../api/http.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @import { Part } from "../ui/dom.js" */

const ON_THE_WAY = [
  "/sign-in",
  "/sign-up",
  "/reset-password",
  "/verify-email",
  "/undo-email-change",
];

/** Where to return to. It is a path on this site, whatever the address says. */
export function destination() {
  if (!ON_THE_WAY.includes(location.pathname)) return location.pathname + location.search;
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return /^\/(\w|$)/.test(next) ? next : null;
}

/** @param {string} path one of the pages on the way */
export const returning = (path) => withQuery(path, { next: destination() });

/** @type {(selector: string, ...parts: Part[]) => HTMLElement} */
export const signInLink = (selector, ...parts) =>
  h(selector, { href: returning("/sign-in") }, ...parts);

/** @param {Part[]} parts */
export const signUpButton = (...parts) =>
  h("a.button", ...parts, { href: returning("/sign-up") }, t("Sign up"));
