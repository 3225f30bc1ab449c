// Draw the loading, empty and failed states of a page.

import { ApiError, getNext } from "../api/http.js";
import { isUnsolved, solverWaitMs } from "../api/solver.js";
import { poll } from "../api/time.js";
import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { explain } from "./errors.js";
import { t } from "./language.js";

/** @import { Child } from "./dom.js" */

export const spinner = () => h("p.loading", { role: "status" }, t("Loading…"));

const SOLVING = t("The computer is still learning this game. This will appear by itself.");

export const solverNote = () => h("p.empty", { role: "status" }, SOLVING);

/** @type {(text: string, ...actions: Child[]) => HTMLElement} */
export const empty = (text, ...actions) => h("div.empty", h("p", text), actions);

/** @type {(error: unknown, retry: () => void) => HTMLElement} */
export function failure(error, retry) {
  const missing = error instanceof ApiError && error.status === 404;
  return h(
    "div.empty",
    h("p", { role: "alert" }, explain(error)),
    missing ? h("a.button", { href: "/" }, t("Back to the start")) : button(t("Try again"), retry),
  );
}

/**
 * Make a part of a page that loads, and may fail, independently of the rest. If it needs a table
 * that the solver is still building, it says so and tries again for as long as it is on the page.
 * @param {() => Promise<Child>} load
 */
export function loading(load) {
  const region = h("div.stack");
  function start() {
    region.replaceChildren(spinner());
    return attempt(1);
  }
  /** @param {number} tries */
  async function attempt(tries) {
    const content = await load().catch((error) => {
      if (!isUnsolved(error)) return failure(error, start);
      setTimeout(() => region.isConnected && attempt(tries + 1), solverWaitMs(tries));
      return tries > 1 ? [...region.childNodes] : solverNote();
    });
    region.replaceChildren(...h("div", content).childNodes);
  }
  start();
  return region;
}

/**
 * Make a part of a page that reloads itself at intervals.
 * @param {(refresh: () => Promise<void>) => Promise<Child>} load
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export function refreshing(load, ms, signal) {
  const refresh = async () => redraw(region, await load(refresh));
  const region = loading(() => load(refresh));
  poll(refresh, ms, signal);
  return region;
}

/**
 * Fill `list` from a page of results. Returns the button that fetches more, if there are any.
 * @template Row
 * @param {HTMLElement} list
 * @param {{results: Row[], next: string | null}} page
 * @param {(row: Row) => Node} draw
 * @param {(rows: Row[]) => Promise<unknown>} [prepare] fetches what `draw` needs for a later page
 */
export function fill(list, { results, next }, draw, prepare) {
  list.append(...results.map(draw));
  const more = button(t("Show more"), async () => {
    if (!next) return;
    const page = await getNext(next);
    await prepare?.(page.results);
    list.append(...page.results.map(draw));
    next = page.next;
    more.hidden = !next;
  });
  return next ? more : null;
}
