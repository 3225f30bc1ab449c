// Keep score sheets, and the changes to them that the server does not have yet, on this device.

import { forgetCommand } from "../api/commands.js";
import { me, watchSession } from "../api/session.js";
import { Stored, StoredMap } from "../api/storage.js";

const MOST_SHEETS = 20;

/**
 * All that is needed to show a sheet and fill it in without a network.
 * @typedef {object} Saved
 * @property {Api.Sheet} sheet
 * @property {Api.Ruleset} ruleset
 * @property {string} [language] that of the ruleset's labels
 * @property {Api.HandTable} table
 * @property {string | null} viewer the id of the account that fetched it
 * @property {string | null} code from the link that it was opened by
 * @property {number | null} [column] the player whom this device enters for, or null for everyone.
 *   It is missing until that has been asked.
 * @property {number} openedAt
 */

/**
 * What goes in a box. With `dice`, the points are only shown, and the server works out its own.
 * @typedef {object} Entry
 * @property {number} points
 * @property {boolean} [five_alike]
 * @property {number[] | null} [dice]
 * @property {{dice: number[], keep: number[]}[] | null} [rolls] the turn's earlier rolls
 */

/**
 * An entry, correction or clearing that the server has not confirmed.
 * @typedef {object} Change
 * @property {string} key its Idempotency-Key
 * @property {number} at orders the changes
 * @property {string} account the id of the account that made it
 * @property {string} sheet
 * @property {string | null} code
 * @property {number} player
 * @property {string} category
 * @property {string} place names the player and the box, for when the sheet cannot be read
 * @property {Entry | null} entry null to clear the box
 * @property {Entry | null} was what the player saw in the box
 * @property {string} [undoes] the key of the change that this one takes back
 * @property {boolean} [tried] whether it may have reached the server
 * @property {boolean} [failed] whether a try has failed for a reason that may pass
 * @property {{code: string, words: string}} [refusal]
 */

/** @type {StoredMap<Saved>} */
const sheets = new StoredMap("sheet");
/** @type {StoredMap<Change>} */
const changes = new StoredMap("sheet-change");
/** @type {Stored<import("./people.js").Person[]>} the players of the sheet being set up */
export const draft = new Stored("sessionStorage", "sheet-draft");
const news = new EventTarget();

const tell = () => news.dispatchEvent(new Event("change"));
export const viewer = () => me()?.id ?? null;

/** @type {(listener: () => void, signal?: AbortSignal) => void} told of other tabs' changes too */
export function watchDevice(listener, signal) {
  news.addEventListener("change", listener, { signal });
  addEventListener("storage", listener, { signal });
}

/** The sheets that this visitor has opened here, the latest first. */
export const savedSheets = () =>
  sheets
    .values()
    .filter((saved) => saved.viewer === viewer())
    .sort((a, b) => b.openedAt - a.openedAt);

/** @param {string} id */
export function savedSheet(id) {
  const saved = sheets.at(id).get();
  return saved?.viewer === viewer() ? saved : null;
}

/** @param {Saved} saved */
export function saveSheet(saved) {
  // An answer can arrive after its account has signed out.
  if (saved.viewer !== viewer()) return;
  sheets.at(saved.sheet.id).set(saved);
  for (const { sheet } of savedSheets().slice(MOST_SHEETS)) {
    if (!unsent(sheet.id).length) dropSheet(sheet.id);
  }
}

/** @type {(id: string, parts: Partial<Saved>) => void} does nothing unless the sheet is saved */
export function updateSaved(id, parts) {
  const saved = savedSheet(id);
  if (!saved) return;
  sheets.at(id).set({ ...saved, ...parts });
  tell();
}

/** @param {Api.Sheet} sheet as the server has given it, though a later version may have come first */
export function noteSheet(sheet) {
  const known = savedSheet(sheet.id)?.sheet;
  const isSame = JSON.stringify(known) === JSON.stringify(sheet);
  if (known && sheet.version >= known.version && !isSame) updateSaved(sheet.id, { sheet });
}

/** @param {string} id */
export const dropSheet = (id) => sheets.at(id).set(null);

/** @param {string} [sheet] by default every sheet's changes are listed, in the order made */
export const unsent = (sheet) =>
  changes
    .values()
    .filter((change) => !sheet || change.sheet === sheet)
    .sort((a, b) => a.at - b.at);

/** @param {Change} change */
export function saveChange(change) {
  changes.at(change.key).set(change);
  tell();
}

/** @type {(change: Change, parts: Partial<Change>) => void} does nothing if it has been dropped */
export function updateChange({ key }, parts) {
  const change = changes.at(key).get();
  if (change) saveChange({ ...change, ...parts });
}

/** @type {(guest: string, account: string) => void} after a merge, so that they are still sent */
export function handOverChanges(guest, account) {
  for (const change of unsent()) if (change.account === guest) updateChange(change, { account });
}

/** @param {Change[]} dropped */
export function dropChanges(dropped) {
  for (const { key } of dropped) changes.at(key).set(null);
  tell();
}

/** @param {Change} change */
export const survivesReload = ({ key }) => !changes.at(key).isInMemory;

export function forgetSheets() {
  sheets.clear();
  changes.clear();
  draft.set(null);
  forgetCommand();
}

// When the server signs the device out, the sheets go but unsent changes stay: their maker may
// sign in again.
watchSession(() => {
  for (const saved of sheets.values()) {
    if (saved.viewer !== null && saved.viewer !== viewer()) dropSheet(saved.sheet.id);
  }
  if (!me()) draft.set(null);
});
