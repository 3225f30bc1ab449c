// List the people whom the visitor is likely to keep score for.

import { get, getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { playerName } from "../table/names.js";
import { personName } from "./columns.js";
import { savedSheets } from "./device.js";

/** @typedef {{name: string, account?: string}} Person `account` is an id */

const RECENT_SHEETS = 20;

/** @param {Person} person */
const plainName = ({ name }) => name.toLowerCase().replaceAll(/\s/g, "");

/**
 * Tell whether two people have one account, or one name whatever its case and spaces.
 * @type {(a: Person, b: Person) => boolean}
 */
export const isSame = (a, b) =>
  plainName(a) === plainName(b) || (Boolean(a.account) && a.account === b.account);

/** @returns {Promise<Api.Player[]>} the accounts that the visitor may link a column to */
export async function linkable() {
  const account = me();
  if (!account) return [];
  /** @type {Api.Friend[]} */
  const friends = await getAll("/me/friends", { state: "friend" });
  return [{ ...account, hidden: false }, ...friends.map(({ player }) => player)];
}

/**
 * List a sheet's players for a new sheet. They stay linked only to accounts that may be linked.
 * @type {(sheet: Api.Sheet, accounts: Api.Player[]) => Person[]}
 */
export const peopleOn = ({ players }, accounts) =>
  players.map((player) => ({
    name: personName(player),
    account: accounts.find(({ id }) => id === player.account?.id)?.id,
  }));

/**
 * Find the players of the latest sheets, then the visitor and their friends.
 * @returns {Promise<{people: Person[], recent: Person[], lastTime: Person[], ruleset: string | null}>}
 */
export async function usualPlayers() {
  const [accounts, listed] = await Promise.all([
    linkable(),
    me() ? get("/sheets", { limit: RECENT_SHEETS }) : { results: [] },
  ]);
  /** @type {Api.Sheet[]} */
  const sheets = [...listed.results, ...savedSheets().map(({ sheet }) => sheet)];
  const tables = sheets.map((sheet) => peopleOn(sheet, accounts));
  // A guest's generated name would mean nothing on a sheet.
  const named = accounts.filter(({ id }) => id !== me()?.id || !me()?.is_guest);
  const all = [
    ...tables.flat(),
    ...named.map((each) => ({ name: playerName(each, { short: true }), account: each.id })),
  ];
  return {
    people: all.filter((person, at) => all.findIndex((each) => isSame(each, person)) === at),
    recent: tables.flat(),
    lastTime: tables[0] ?? [],
    ruleset: sheets[0]?.ruleset ?? null,
  };
}
