// Keep JSON in the browser's storage. If that is blocked or full, keep it in memory instead.

/** @template T */
export class Stored {
  #area;
  #name;
  /** @type {T | null} */
  #copy = null;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} name
   */
  constructor(area, name) {
    this.#area = area;
    this.#name = `rollbook:${name}`;
  }

  /** @returns {T | null} */
  get() {
    try {
      return this.#copy ?? JSON.parse(window[this.#area].getItem(this.#name) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value */
  set(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#name);
      else window[this.#area].setItem(this.#name, JSON.stringify(value));
      this.#copy = null;
    } catch {
      this.#copy = value;
    }
  }
}
