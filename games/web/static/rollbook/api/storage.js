// Keep JSON in the browser's storage. If that is blocked or full, keep it in memory instead.

/** @type {Set<object>} */
const inMemory = new Set();

/** Whether the browser has stored everything, so that a reload would lose nothing. */
export const isAllStored = () => inMemory.size === 0;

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

  /** Whether the value is only in memory, so that a reload would lose it. */
  get isInMemory() {
    return this.#copy !== null;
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
    if (this.isInMemory) inMemory.add(this);
    else inMemory.delete(this);
  }
}

/**
 * A collection with one item of `localStorage` for each member. Two tabs can then add and remove
 * members at the same moment, and neither overwrites the other's work.
 * @template T
 */
export class StoredMap {
  #prefix;
  /** @type {Map<string, Stored<T>>} */
  #members = new Map();

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name}:`;
  }

  /** @param {string} id */
  at(id) {
    const member = this.#members.get(id) ?? new Stored("localStorage", this.#prefix + id);
    this.#members.set(id, member);
    return member;
  }

  /** @returns {T[]} */
  values() {
    return this.#ids().flatMap((id) => this.at(id).get() ?? []);
  }

  clear() {
    for (const id of this.#ids()) this.at(id).set(null);
  }

  #ids() {
    const start = `rollbook:${this.#prefix}`;
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(start));
      for (const name of names) this.at(name.slice(start.length));
    } catch {
      // Storage is blocked, so the members in memory are all that there are.
    }
    return [...this.#members.keys()];
  }
}
