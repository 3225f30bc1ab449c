// Lead from a score sheet back to its clubs, and file its next game with them too.

import { get, getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../ui/dom.js";
import { fileWaiting, startedHere } from "./unfiled.js";
import { clubPath, keepsScore } from "./words.js";

/** @import { Person } from "../sheets/people.js" */
/** @import { Started } from "./unfiled.js" */

/** @type {(sheet: Api.Sheet) => Promise<Api.Club[]>} the visitor's clubs that it is filed with */
export async function clubsOf({ id }) {
  if (!me()) return [];
  await fileWaiting();
  return getAll("/clubs", { result: id });
}

/** @param {Api.Club} club */
export const clubLink = ({ id, name }) =>
  h("a.button.club-link", { href: clubPath(id) }, h("bdi", name));

/** @type {(club: Api.Club, sheet: Api.Sheet, players: Person[]) => Promise<Started>} */
async function asFiled(club, { id }, players) {
  /** @type {Api.ClubResult} */
  const { places } = await get(`/clubs/${club.id}/results/${id}`);
  const unlinked = places.filter(({ number }) => number && !players[number - 1].account);
  const members = Object.fromEntries(unlinked.map(({ number, member }) => [number, member.id]));
  return { club: club.id, filing: { kind: "sheet", id, members } };
}

/**
 * Find how a sheet was filed, for a new one with these players. A club lists the places only once
 * it has counted the sheet, so the device that started the sheet goes by its own record.
 * @type {(sheet: Api.Sheet, players: Person[]) => Promise<Started[]>}
 */
export async function filingsOf(sheet, players) {
  const clubs = (await clubsOf(sheet)).filter(keepsScore);
  const known = startedHere(sheet.id);
  const others = clubs.filter(({ id }) => !known.some(({ club }) => club === id));
  return [...known, ...(await Promise.all(others.map((club) => asFiled(club, sheet, players))))];
}
