// Remember which past results are chosen for filing with a club.

import { Stored } from "../api/storage.js";
import { clubPath } from "./words.js";

/** @type {Stored<{club: string, kind: string, ids: string[]}>} too many ids for an address */
export const selection = new Stored("sessionStorage", "chosen-results");

/**
 * Choose these results, and give the address of the page that files them.
 * @type {(club: string, kind: string, ids: string[]) => string}
 */
export function offerToFile(club, kind, ids) {
  selection.set({ club, kind, ids });
  return clubPath(club, { show: "file", kind });
}
