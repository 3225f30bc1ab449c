// Draw a score sheet as it is on paper: a row for each box, and a column for each player.

import { boxIcon } from "../table/scorecard.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t } from "../ui/language.js";
import { bonusDistance } from "./columns.js";

/** @import { Child, Part } from "../ui/dom.js" */
/** @import { Column } from "./columns.js" */
/** @import { LiveSheet } from "./live-sheet.js" */

/**
 * What goes in the cells of a sheet's rows. Each function gives one row's cells.
 * @typedef {object} Cells
 * @property {Child} head the rows above the boxes
 * @property {(box: Api.Category) => Child} box
 * @property {(figure: (column: Column) => number) => Child} sum
 * @property {boolean} [totalsOnly] leaves out the boxes
 */

/** @type {(label: Child, cells: Child, ...parts: Part[]) => HTMLElement} */
const row = (label, cells, ...parts) => h("tr", ...parts, h("th", { scope: "row" }, label), cells);

/** @type {(ruleset: Api.Ruleset, cells: Cells) => HTMLElement} */
function layOut(ruleset, cells) {
  /** @param {string} section */
  const boxes = (section) =>
    ruleset.categories
      .filter((box) => box.section === section)
      .map((box) => {
        const name = h("span.box-name", section === "upper" && boxIcon(ruleset, box), box.label);
        return row([name, h("small.in-print", box.description)], cells.box(box));
      });
  /** @type {(label: string, figure: (column: Column) => number, note?: string) => HTMLElement} */
  const sum = (label, figure, note) =>
    row([label, note && h("small.in-print", note)], cells.sum(figure), { class: "sheet-sum" });
  const tiers = ruleset.upper_bonus.map(({ points, threshold }) =>
    // Translators: The upper bonus, and the subtotal that earns it.
    t("{points} at {threshold} or more.", { points, threshold }),
  );
  const { five_of_a_kind_bonus: extra } = ruleset;
  /** @param {Column} column */
  const extraOf = ({ player }) => player.scorecard?.five_of_a_kind_bonus ?? 0;
  const body = [
    boxes("upper"),
    tiers.length > 0 && [
      sum(t("Subtotal"), ({ subtotal }) => subtotal),
      sum(t("Upper bonus"), ({ upperBonus }) => upperBonus, tiers.join(" ")),
    ],
    boxes("lower"),
    extra && sum(t("Five-of-a-kind bonus"), extraOf, extra.description),
  ];
  return h(
    "table",
    h("caption.unseen", t("Score sheet")),
    h("thead", cells.head),
    !cells.totalsOnly && h("tbody", body),
    h(
      "tfoot",
      sum(t("Total"), ({ total }) => total),
    ),
  );
}

/** @type {(ruleset: Api.Ruleset, players: number) => HTMLElement} */
export function blankGrid(ruleset, players) {
  const blanks = () => Array.from({ length: players }, () => h("td"));
  return layOut(ruleset, { head: row(t("Name"), blanks()), box: blanks, sum: blanks });
}

/** @type {(column: Column, box: Api.Category) => string} for a screen reader */
function boxLabel({ name, entries, waiting }, { id, label: box }) {
  const entry = entries.get(id);
  const values = { name, box, points: entry?.points ?? 0 };
  if (!waiting.has(id)) {
    return entry ? t("{name}, {box}: {points}", values) : t("{name}, {box}: open", values);
  }
  return entry
    ? // Translators: The entry is waiting to be sent to the server.
      t("{name}, {box}: {points}, waiting", values)
    : t("{name}, {box}: open, waiting", values);
}

/**
 * @param {Column} column
 * @param {Api.Category} box
 * @param {((column: Column, box: Api.Category) => unknown) | null} open
 */
function boxContent(column, box, open) {
  const [points, waiting] = [column.entries.get(box.id)?.points, column.waiting.has(box.id)];
  if (!open) return points;
  return h(
    "button",
    { type: "button", "aria-label": boxLabel(column, box), "data-waiting": waiting },
    { onclick: () => open(column, box) },
    points,
  );
}

/**
 * @param {LiveSheet} live
 * @param {Parameters<typeof boxContent>[2]} open is given a tapped box, if boxes may be changed
 */
export function grid(live, open) {
  const { columns, next, sheet, ruleset } = live;
  /** @type {(tag: string, column: Column, ...parts: Part[]) => HTMLElement} */
  const cell = (tag, { player: { number } }, ...parts) =>
    h(tag, { "data-player": number, "data-next": number === next?.player.number }, ...parts);
  const names = columns.map((column) => {
    const won = !next && columns.length > 1 && sheet.winners.includes(column.player.number);
    const name = h("bdi.name", { title: column.name }, column.name);
    return cell("th", column, { scope: "col", "data-won": won && !live.waiting.length }, name);
  });
  const distances = columns.map((column) => cell("td", column, bonusDistance(live.saved, column)));
  const hasBonus = ruleset.upper_bonus.length > 0 && live.hasBoxes;
  return layOut(ruleset, {
    head: [
      h("tr", h("th", { scope: "col" }, t("Name")), names),
      hasBonus && row(t("Upper bonus"), distances, { class: "distances" }),
    ],
    box: (box) =>
      columns.map((column) =>
        cell("td", column, { "data-box": box.id }, boxContent(column, box, open)),
      ),
    sum: (figure) => columns.map((column) => cell("td", column, number(figure(column)))),
    totalsOnly: !live.hasBoxes,
  });
}

/**
 * Scroll sideways to a player's column, if it is out of sight.
 * @type {(scroller: HTMLElement, player: number) => void}
 */
export function showColumn(scroller, player) {
  const [labels, column] = ["th", `th[data-player="${player}"]`].map((selector) =>
    scroller.querySelector(selector)?.getBoundingClientRect(),
  );
  if (!labels || !column) return;
  const edge = scroller.getBoundingClientRect().right;
  if (column.left < labels.right - 1 || column.right > edge + 1) {
    scroller.scrollLeft += column.left - labels.right;
  }
}

/**
 * Move between the boxes with the arrow keys.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
export function moveInGrid(event) {
  const cell = event.target.closest("td");
  if (!cell || !event.key.startsWith("Arrow")) return;
  const column = [...document.querySelectorAll(`[data-box][data-player="${cell.dataset.player}"]`)];
  const target = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: column[column.indexOf(cell) - 1],
    ArrowDown: column[column.indexOf(cell) + 1],
  }[event.key];
  event.preventDefault();
  target?.querySelector("button")?.focus();
}
