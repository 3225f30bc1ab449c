// Showing the page that the address names, without reloading.

import { find, h } from "./dom.js";
import { failure, spinner } from "./states.js";

/**
 * @typedef {object} Visit
 * @property {string} name what the route's `*` stands for
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the visitor leaves
 */
/** @typedef {(visit: Visit) => Node | Promise<Node>} Page */

const NAME = "Rollbook";

/** @type {Record<string, () => Promise<{page: Page}>>} */
let routes = {};
let current = new AbortController();

/** @param {string} pathname */
function match(pathname) {
  const [, section, name] = pathname.split("/");
  return { load: routes[name ? `/${section}/*` : `/${section}`], name };
}

/** Show the page at the present address afresh. */
export async function visit({ focus = true } = {}) {
  current.abort();
  const { signal } = (current = new AbortController());
  const main = find("main");
  main.replaceChildren(spinner());
  document.title = NAME;
  document.querySelector("dialog")?.close();
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.getAttribute("href") === location.pathname ? "page" : null;
  }
  let content;
  try {
    const { load, name = "" } = match(location.pathname);
    const { page } = await load();
    const query = new URLSearchParams(location.search);
    content = await page({ name: decodeURIComponent(name), query, signal });
  } catch (error) {
    const title = h("h1", "No dice");
    content = h(
      "div.narrow",
      title,
      failure(error, () => location.reload()),
    );
  }
  if (signal.aborted) return;
  main.replaceChildren(content);
  if (document.title === NAME) setTitle(main.querySelector("h1")?.textContent ?? "");
  if (focus) main.focus({ preventScroll: true });
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · ${NAME}`;
}

/** @param {string} url */
export function go(url) {
  history.pushState(null, "", url);
  scrollTo(0, 0);
  return visit();
}

/** @param {typeof routes} table */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", () => visit());
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || link.download || !match(link.pathname).load) return;
    event.preventDefault();
    go(link.href);
  });
  visit({ focus: false });
}
