// Modal dialogs. The browser traps focus in them, and closes them on Escape.
// Back closes them too: see back-button.js.

import { matchHistoryToDialog, openDialog } from "./back-button.js";
import { DANGER, button } from "./controls.js";
import { h } from "./dom.js";
import { t, tx } from "./language.js";

/** @import { Child } from "./dom.js" */

/**
 * Show a dialog, in place of any other that is open.
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Child} content
 * @param {AbortSignal} [signal] closes it when its question no longer applies
 * @returns {Promise<string>} the answer that it was closed with
 */
export function dialog(title, content, signal) {
  const box = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }));
  const cross = button("×", () => box.close(), {
    class: "close",
    "aria-label": tx("dialog", "Close"),
  });
  const body = content((answer) => box.close(answer));
  box.append(cross, h("h2", title), h("div.stack", body));
  openDialog()?.close();
  document.body.append(box);
  box.showModal();
  matchHistoryToDialog();
  signal?.addEventListener("abort", () => box.close());
  return new Promise((resolve) => {
    box.onclose = async () => {
      box.remove();
      await matchHistoryToDialog();
      resolve(box.returnValue);
    };
  });
}

/**
 * Ask before a step that cannot be undone. "No" has the focus, so a second Enter does no harm.
 * @param {{title: string, text: string, yes: string, no?: string}} question
 * @param {AbortSignal} [signal]
 */
export async function confirmed({ title, text, yes, no = t("Cancel") }, signal) {
  /** @param {(answer?: string) => void} close */
  const content = (close) => [
    h("p", text),
    h(
      "div.actions",
      button(no, close, { autofocus: true }),
      button(yes, () => close("yes"), DANGER),
    ),
  ];
  return (await dialog(title, content, signal)) === "yes";
}
