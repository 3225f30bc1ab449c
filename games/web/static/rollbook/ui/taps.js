// Drop accidental repeats: the second tap of a double tap, and a held or bouncing key. They are
// dropped before any control receives them, including one that has just appeared under the finger.

export const ECHO_MS = 400;
const ECHO_PX = 24;

/** @type {WeakSet<Event>} */
const echoes = new WeakSet();

/** @param {KeyboardEvent} event */
export const isEcho = (event) => echoes.has(event);

/**
 * Controls that are safe to press quickly, such as a replay's, are within `data-repeats`.
 * @type {(event: Event, selector: string) => boolean}
 */
const guards = ({ target }, selector) =>
  target instanceof Element &&
  Boolean(target.closest(selector) && !target.closest("[data-repeats]"));

export function ignoreEchoes() {
  let [tap, key] = [new MouseEvent("none"), new KeyboardEvent("none")];

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.detail) return; // made by a key
    const moved = Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY);
    const echo = event.timeStamp - tap.timeStamp < ECHO_MS && moved < ECHO_PX;
    tap = event;
    if (!echo || !guards(event, "button, a")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const echo =
      event.repeat || (event.key === key.key && event.timeStamp - key.timeStamp < ECHO_MS);
    key = event;
    if (!echo) return;
    echoes.add(event);
    if (event.key === "Enter" && guards(event, "button, a, input")) event.preventDefault();
    if (event.key === " " && guards(event, "button")) event.preventDefault();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("input", () => (key = new KeyboardEvent("none"))); // pasted text has no keys
}
