// Figures in rows and in tiles.

import { h } from "./dom.js";

/** @import { Child, Part } from "./dom.js" */

/** @type {(caption: string, headings: Child[], body: HTMLElement) => HTMLElement} */
export function figures(caption, headings, body) {
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("table", h("caption.unseen", caption), h("thead", head), body);
}

/** @type {(cells: Child[], ...parts: Part[]) => HTMLElement} the first cell names the row */
export const row = ([name, ...cells], ...parts) =>
  h(
    "tr",
    ...parts,
    h("th", { scope: "row" }, name),
    cells.map((cell) => h("td", cell)),
  );

/** @param {Record<string, Child>} values by label */
export function tiles(values) {
  const pairs = Object.entries(values).map(([term, value]) =>
    h("div", h("dt", term), h("dd", value ?? "–")),
  );
  return h("dl.tiles", pairs);
}
