// The frame of a chart. Marks are placed in percentages, so text keeps its size at any width.

import { h, svg } from "./dom.js";
import { number } from "./format.js";

/** @import { Child, Part } from "./dom.js" */
/** @typedef {[x: number, y: number]} Point */

/** @type {(low: number, high: number) => number[]} round values that span the range */
function ticks(low, high) {
  const rough = Math.max(high - low, 4) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

export class Plot {
  #ticks;
  #width;
  #format;

  /**
   * @param {number} width x runs from 0 to this
   * @param {number[]} values every y that must fit
   * @param {(value: number) => string} [format] writes each figure on the y axis
   */
  constructor(width, values, format = number) {
    this.#format = format;
    this.#width = Math.max(width, 1);
    this.#ticks = ticks(Math.min(...values), Math.max(...values));
  }

  /** @param {number} value */
  #x(value) {
    return (100 * value) / this.#width;
  }

  /** @param {number} value */
  #y(value) {
    const [low, high] = [this.#ticks[0], this.#ticks[this.#ticks.length - 1]];
    return (100 * (high - value)) / (high - low);
  }

  /** @type {(points: Point[], ...parts: Part[]) => Element} */
  line(points, ...parts) {
    const path = points.map(([x, y]) => `${this.#x(x)},${this.#y(y)}`).join(" ");
    const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
    return svg("svg", stretched, svg("polyline", { points: path }, ...parts));
  }

  /** @type {(point: Point, ...parts: Part[]) => Element} */
  dot([x, y], ...parts) {
    return svg("circle", { cx: `${this.#x(x)}%`, cy: `${this.#y(y)}%`, r: 4 }, ...parts);
  }

  /** @type {(point: Point, tip: string) => Element} a column from x to x + 1 */
  column([x, y], tip) {
    const across = { x: `${this.#x(x + 0.08)}%`, width: `${this.#x(0.84)}%` };
    const down = { y: `${this.#y(y)}%`, height: `${100 - this.#y(y)}%` };
    return svg("rect", across, down, { rx: 2 }, svg("title", tip));
  }

  /** @param {number} x */
  cursor(x) {
    const at = `${this.#x(x)}%`;
    return svg("line.cursor", { x1: at, x2: at, y1: 0, y2: "100%" });
  }

  /** @type {(x: number, text: string | number) => Element} a label under the x axis */
  label(x, text) {
    return svg("text.below", { x: `${this.#x(x)}%`, y: "100%", dy: 18 }, text);
  }

  /** @type {(description: string, marks: Child, ...parts: Part[]) => HTMLElement} */
  draw(description, marks, ...parts) {
    const grid = this.#ticks.map((value) => {
      const y = `${this.#y(value)}%`;
      return [
        svg("line", { x1: 0, x2: "100%", y1: y, y2: y }),
        svg("text", { x: -8, y, dy: 4 }, this.#format(value)),
      ];
    });
    return h(
      "div.plot",
      svg("svg", { role: "img", "aria-label": description }, ...parts, grid, marks),
    );
  }
}
