// Fetch rulesets and cache them. A ruleset's rules never change. Its name and labels can, so the
// pages that show or change those fetch it again.

import { ApiError, get, getAll } from "./http.js";
import { isSignedUp, me } from "./session.js";

const MOST_CACHED = 200;

/** @type {Api.Ruleset[] | undefined} */
let listed;
/** @type {Map<string, Api.Ruleset>} the oldest first */
const cached = new Map();

/** @param {Api.Ruleset} ruleset as the server has just given it */
export function cacheRuleset(ruleset) {
  cached.delete(ruleset.id);
  cached.set(ruleset.id, ruleset);
  if (cached.size > MOST_CACHED) cached.delete([...cached.keys()][0]);
  listed = listed?.map((each) => (each.id === ruleset.id ? ruleset : each));
  return ruleset;
}

/** List the built-in rulesets, and the house rules that the site lists. */
export async function rulesets() {
  listed ??= await getAll("/rulesets");
  return listed.filter(({ retired }) => !retired);
}

/** @param {Api.Ruleset} ruleset */
export const isOwner = ({ owner }) => Boolean(owner) && owner?.id === me()?.id;

/** List the visitor's own rulesets, retired ones too. */
export async function myRulesets() {
  if (!isSignedUp()) return [];
  /** @type {Api.Ruleset[]} */
  const mine = await getAll("/rulesets", { mine: true });
  return mine.map(cacheRuleset);
}

/** @type {(id: string) => Promise<Api.Ruleset>} skips the cache */
export async function fetchRuleset(id) {
  // The id may come from the address, and one such as ".." would name another route.
  if (!/^\w+$/.test(id)) throw new ApiError({ status: 404, code: "not_found" });
  return cacheRuleset(await get(`/rulesets/${id}`));
}

/** @param {string} id of any ruleset, listed or not */
export async function rulesetNamed(id) {
  const known = cached.get(id) ?? (await rulesets()).find((each) => each.id === id);
  return known ?? fetchRuleset(id);
}

/**
 * Look up the rulesets that a list names. An id that is empty or unknown is left out.
 * @param {(string | null | undefined)[]} ids
 * @returns {Promise<Map<string, Api.Ruleset>>}
 */
export async function rulesetsNamed(ids) {
  await rulesets(); // Otherwise each lookup below would fetch the list for itself.
  /** @param {unknown} error */
  function skipUnknown(error) {
    if (error instanceof ApiError && error.status === 404) return [];
    throw error;
  }
  const lookups = [...new Set(ids)].flatMap((id) =>
    id ? rulesetNamed(id).catch(skipUnknown) : [],
  );
  return new Map((await Promise.all(lookups)).flat().map((ruleset) => [ruleset.id, ruleset]));
}

/**
 * List the built-in and listed rulesets, followed by the others that `ids` names.
 * @param {(string | null | undefined)[]} ids
 */
export async function rulesetsWith(ids) {
  const usual = (await rulesets()).map(({ id }) => id);
  return [...(await rulesetsNamed([...usual, ...ids])).values()];
}
