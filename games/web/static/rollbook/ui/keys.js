import { openDialog } from "./back-button.js";
import { isEcho } from "./taps.js";

/**
 * Add shortcuts for a whole page. They do nothing while a field has the focus or a dialog is open.
 * @param {Record<string, () => unknown>} actions by `KeyboardEvent.key`, in lower case
 * @param {AbortSignal} signal
 */
export function shortcuts(actions, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actions[event.key?.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (openDialog()) return;
    if (isEcho(event) && !event.key.startsWith("Arrow")) return;
    const { target } = event;
    if (target instanceof Element && target.closest("select, textarea, input:not([type=radio])"))
      return;
    event.preventDefault();
    action();
  }
  addEventListener("keydown", onKey, { signal });
}
