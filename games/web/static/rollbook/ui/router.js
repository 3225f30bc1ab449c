// Show the page that the address names, without reloading.

import { ApiError, unreachable, withQuery } from "../api/http.js";
import { nap } from "../api/time.js";
import { leaveDialog, replaceAddress } from "./back-button.js";
import { find, h } from "./dom.js";
import { t } from "./language.js";
import { failure, spinner } from "./states.js";

/**
 * @typedef {object} Visit
 * @property {string} name what the route's `*` stands for
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the visitor leaves
 */
/** @typedef {(visit: Visit) => Node | Promise<Node>} Page */

export const SITE_NAME = find("[name=application-name]").getAttribute("content") ?? "";
const RETRY_MS = 3000;
/** A link must not be able to make a page fetch without end. */
const LONGEST_LIST = 1000;

/** @type {Record<string, () => Promise<{page: Page}>>} */
let routes = {};
let current = new AbortController();
let outdated = false;
/** False during the first visit, so that a module that always fails cannot cause a reload loop. */
let mayReload = false;
/** @type {(() => void)[]} */
const watchers = [];

/** @param {string} pathname */
function match(pathname) {
  const [, section, name = "", ...more] = pathname.replace(/(.)\/$/, "$1").split("/");
  const load = more.length ? undefined : routes[name ? `/${section}/*` : `/${section}`];
  return { load, name: new URLSearchParams(`name=${name}`).get("name") ?? "" }; // never throws
}

export const isServerUp = () =>
  fetch("/", { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Handle a failed `import()` by reloading. The module's release may be gone from the server, and
 * a browser never retries an import that has failed.
 * @returns {Promise<never>}
 */
export async function moduleFailed() {
  if ((await isServerUp()) && mayReload) location.reload();
  return unreachable();
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const { load, name } = match(location.pathname);
  if (!load) throw new ApiError({ status: 404, code: "not_found" });
  const { page } = await load().catch(moduleFailed);
  signal.throwIfAborted();
  return page({ name, query: new URLSearchParams(location.search), signal });
}

/** Show the page at the present address afresh. */
export async function visit({ focus = true, quietly = false } = {}) {
  current.abort();
  const { signal } = (current = new AbortController());
  const main = find("main");
  if (!quietly) main.replaceChildren(spinner());
  document.title = SITE_NAME;
  document.querySelector("dialog")?.close();
  for (const watcher of watchers) watcher();
  const content = await build(signal).catch((error) => !signal.aborted && failed(error, signal));
  if (!content || signal.aborted) return;
  main.replaceChildren(content);
  if (document.title === SITE_NAME) setTitle(main.querySelector("h1")?.textContent ?? "");
  if (focus) main.focus({ preventScroll: true });
}

/** @type {(error: unknown, signal: AbortSignal) => HTMLElement} */
function failed(error, signal) {
  if (error instanceof ApiError && error.transient) {
    nap(RETRY_MS, signal).then(() => {
      if (!signal.aborted) visit({ focus: false, quietly: true });
    });
  }
  return h(
    "div.narrow",
    // Translators: The heading of a page that failed to load. It is a pun on "no luck".
    h("h1", t("No dice")),
    failure(error, () => visit()),
  );
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · ${SITE_NAME}`;
}

/**
 * @param {string} url
 * @param {{replace?: boolean}} [options] `replace` a page that Back should not return to
 */
export async function go(
  url,
  { replace = new URL(url, location.href).href === location.href } = {},
) {
  const leaving = leaveDialog();
  if (leaving) await leaving;
  history[replace ? "replaceState" : "pushState"](null, "", url);
  if (outdated && navigator.onLine) return location.reload();
  scrollTo(0, 0);
  await visit();
}

/** @param {import("../api/http.js").Query} query the view on show, for the address to hold */
export function setQuery(query) {
  replaceAddress(withQuery(location.pathname, query));
  for (const watcher of watchers) watcher();
}

/** @param {Record<string, string | number>} changes the address keeps its other parameters */
export function updateQuery(changes) {
  const query = new URLSearchParams(location.search);
  const kept = [...query.keys()].map((name) => [name, query.getAll(name)]);
  setQuery({ ...Object.fromEntries(kept), ...changes });
}

/**
 * Read from the address how many rows a list had been opened to.
 * @type {(name: string, usual: number) => number}
 */
export function lengthInAddress(name, usual) {
  const given = Math.trunc(Number(new URLSearchParams(location.search).get(name))) || 0;
  return Math.max(usual, Math.min(given, LONGEST_LIST));
}

/** @param {() => void} watcher called whenever the address changes */
export const watchAddress = (watcher) => watchers.push(watcher);

/** Load a newer release, or another language, when the next link is followed, so that no turn is interrupted. */
export function reloadAtNextVisit() {
  outdated = true;
}

/** @param {typeof routes} table */
export async function startRouter(table) {
  routes = table;
  addEventListener("popstate", () => visit());
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || link.download || !match(link.pathname).load) return;
    event.preventDefault();
    go(link.href);
  });
  await visit({ focus: false });
  mayReload = true;
}
