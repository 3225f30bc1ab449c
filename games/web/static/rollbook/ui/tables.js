// Figures in rows, tiles and panels.

import { h } from "./dom.js";
import { number } from "./format.js";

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

/** @param {number} rank */
export const place = (rank) => h("span.rank", { "data-rank": rank }, number(rank));

/** @param {[label: string, value: Child, counts: string][]} figures each says what it counts */
export function tiles(figures) {
  const entries = figures.map(([label, value, counts]) =>
    h("div", h("dt", label), h("dd", h("strong", value ?? "–"), h("small", counts))),
  );
  return h("dl.tiles", entries);
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const panel = (title, ...content) => h("section.panel.stack", h("h2", title), content);
