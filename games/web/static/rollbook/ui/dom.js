// Build and update elements. A string is always text: nothing here parses markup.

/** @typedef {Node | string | number | false | null | undefined | any[]} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value */
/** @typedef {Child | Record<string, Value>} Part a child, or attributes and handlers */

const HANDLERS = ["onclick", "onchange", "onfocus", "oninput", "onkeydown", "onsubmit"];

/**
 * @template {Element} E
 * @param {(tag: string) => E} create
 * @returns {(selector: string, ...parts: Part[]) => E} `selector` reads like "p.note.small"
 */
function builder(create) {
  return (selector, ...parts) => {
    const [tag, ...classes] = selector.split(".");
    const element = create(tag);
    for (const part of parts) add(element, part);
    if (classes.length) element.classList.add(...classes);
    return element;
  };
}

export const h = builder((tag) => document.createElement(tag));
export const svg = builder((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/** @type {(element: Element, part: Part) => void} */
function add(element, part) {
  if (part === false || part === null || part === undefined) return;
  if (Array.isArray(part)) for (const child of part) add(element, child);
  else if (part instanceof Node) element.append(part);
  else if (typeof part !== "object") element.append(String(part));
  else for (const [name, value] of Object.entries(part)) set(element, name, value);
}

/** @type {(element: Element, name: string, value: Value) => void} */
function set(element, name, value) {
  if (value === null || value === undefined) return;
  if (HANDLERS.includes(name)) Reflect.set(element, name, value);
  else if (typeof value !== "boolean" || name.startsWith("aria-")) {
    element.setAttribute(name, String(value));
  } else element.toggleAttribute(name, value);
}

/**
 * Make an element's children like these, in place, so that focus and a half-made tap survive.
 * A child whose `data-key` differs is replaced instead, which restarts its animation.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const wanted = [...h("div", children).childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((next, index) => {
    const shown = parent.childNodes[index];
    if (!shown) parent.append(next);
    else if (shown instanceof Element && next instanceof Element && alike(shown, next)) {
      update(shown, next);
    } else if (!shown.isEqualNode(next)) shown.replaceWith(next);
  });
}

/** @type {(a: Element, b: Element) => boolean} */
const alike = (a, b) =>
  a.tagName === b.tagName && a.getAttribute("data-key") === b.getAttribute("data-key");

/** @type {(shown: Element, next: Element) => void} */
function update(shown, next) {
  for (const name of shown.getAttributeNames()) {
    if (!next.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const state = ["value", "checked"].map((name) => [name, Reflect.get(next, name)]);
  redraw(shown, [...next.childNodes]);
  for (const name of HANDLERS) Reflect.set(shown, name, Reflect.get(next, name));
  if (!shown.matches("input, select")) return;
  for (const [name, value] of state) {
    if (Reflect.get(shown, name) !== value) Reflect.set(shown, name, value);
  }
}

/** @param {string} selector of an element that page.html has */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
