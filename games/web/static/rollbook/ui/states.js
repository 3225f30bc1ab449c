// Draw the loading, empty and failed states of a page.

import { ApiError, getNext } from "../api/http.js";
import { poll } from "../api/time.js";
import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { explain } from "./errors.js";

/** @import { Child } from "./dom.js" */

export const spinner = () => h("p.loading", { role: "status" }, "Loading…");

/** @type {(text: string, ...actions: Child[]) => HTMLElement} */
export const empty = (text, ...actions) => h("div.empty", h("p", text), actions);

/** @type {(error: unknown, retry: () => void) => HTMLElement} */
export function failure(error, retry) {
  const missing = error instanceof ApiError && error.status === 404;
  return h(
    "div.empty",
    h("p", { role: "alert" }, explain(error)),
    missing ? h("a.button", { href: "/" }, "Back to the start") : button("Try again", retry),
  );
}

/**
 * Make a part of a page that loads, and may fail, independently of the rest.
 * @param {() => Promise<Child>} load
 */
export function loading(load) {
  const region = h("div.stack");
  async function attempt() {
    region.replaceChildren(spinner());
    const content = await load().catch((error) => failure(error, attempt));
    region.replaceChildren(...h("div", content).childNodes);
  }
  attempt();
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
 */
export function fill(list, { results, next }, draw) {
  list.append(...results.map(draw));
  const more = button("Show more", async () => {
    if (!next) return;
    const page = await getNext(next);
    list.append(...page.results.map(draw));
    next = page.next;
    more.hidden = !next;
  });
  return next ? more : null;
}
