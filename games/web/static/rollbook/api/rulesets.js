// Fetch the rulesets once and cache them, since a ruleset never changes.

import { ApiError, getAll } from "./http.js";

/** @type {Api.Ruleset[] | undefined} */
let known;

export async function rulesets() {
  known ??= await getAll("/rulesets");
  return known;
}

/** @param {string} id */
export async function rulesetNamed(id) {
  const ruleset = (await rulesets()).find((each) => each.id === id);
  if (ruleset) return ruleset;
  throw new ApiError({ status: 404, code: "not_found" });
}
