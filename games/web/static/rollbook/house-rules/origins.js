// Name and load what a draft starts from: a ruleset, or one of the server's starting points.

import { ApiError, getAll, withQuery } from "../api/http.js";
import { fetchRuleset } from "../api/rulesets.js";

/** @typedef {Api.Ruleset & {rules: Api.Rules}} Origin */

/** @type {(ruleset: Api.Ruleset) => ruleset is Origin} one that is written in Python has no document */
export const isCopyable = (ruleset) => ruleset.rules !== null;

/** @returns {Promise<Api.Ruleset[]>} well-known variants, which cannot be played until saved */
export const startingPoints = () => getAll("/starting-points");

/** @param {{from?: string | null, start?: string | null}} origin a ruleset's or a starting point's id */
export const editorPath = (origin) => withQuery("/editor", origin);

/** @type {(origin: {from: string | null, start: string | null}) => Promise<Origin>} */
export async function loadOrigin({ from, start }) {
  const found = from
    ? await fetchRuleset(from)
    : (await startingPoints()).find(({ id }) => id === start);
  if (!found || !isCopyable(found)) throw new ApiError({ status: 404, code: "not_found" });
  return found;
}
