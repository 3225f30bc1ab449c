// Make the browser's Back button close a dialog instead of leaving the page.
//
// While a dialog is open, the history has one extra entry with the page's own address. Back removes
// that entry, and the dialog is closed. A dialog that closes in any other way removes it itself.

/** @type {{below: string, address: string} | null} the extra entry's address, and the one below */
let extra = null;
/** @type {Promise<void> | null} pending while the browser is removing the extra entry */
let removal = null;
let finishRemoval = () => {};

/** @returns {HTMLDialogElement | null} */
export const openDialog = () => document.querySelector("dialog[open]");

/** Add or remove the extra entry, so that the history has it only while a dialog is open. */
export async function matchHistoryToDialog() {
  while (removal) await removal;
  if (openDialog() && !extra) {
    extra = { below: location.href, address: location.href };
    history.pushState(null, "");
  } else if (!openDialog() && extra) {
    removal = new Promise((resolve) => (finishRemoval = resolve));
    history.back();
    await removal;
  }
}

/**
 * Close any dialog before going to another page, or its entry would stay in the history.
 * @returns {Promise<void> | null} null if there is nothing to wait for
 */
export function leaveDialog() {
  openDialog()?.close();
  return extra && matchHistoryToDialog();
}

/**
 * Change the page's address in a way that outlasts the closing of a dialog.
 * @param {string} url
 */
export function replaceAddress(url) {
  if (extra) extra.address = url;
  if (!removal) history.replaceState(null, "", url);
}

// The router imports this module, so this listener runs first and can keep the event from it.
addEventListener("popstate", (event) => {
  if (!extra) return;
  // A long press on Back can jump further, to a page that the router must then show.
  if (location.href === extra.below) {
    event.stopImmediatePropagation();
    history.replaceState(null, "", extra.address);
  }
  if (!removal) openDialog()?.close();
  extra = removal = null;
  finishRemoval();
});
