// Tell an author's own labels from those that the server generates. A saved label is shown as it is
// in every language, so a generated one is not sent back, and each reader gets it in their own.

import { ApiError, send } from "../api/http.js";

/** @typedef {Record<string, {label?: string, short?: string}>} Labels by box */

/** @type {(rules: object | null) => Promise<Api.Category[]>} as labelled in the page's language */
async function generatedBoxes(rules) {
  try {
    return (await send("POST", "/rulesets", { name: "x", rules, dry_run: true })).categories;
  } catch (error) {
    // Faulty rules are left for the save to refuse, since it lists the other faults too.
    if (error instanceof ApiError && error.errors.length) return [];
    throw error;
  }
}

/** @type {(labels: Labels, rules: object | null) => Promise<Labels>} */
export async function ownLabels(labels, rules) {
  const generated = await generatedBoxes(rules);
  const own = Object.entries(labels).map(([box, { label, short }]) => {
    const usual = generated.find(({ id }) => id === box);
    return [
      box,
      {
        label: label === usual?.label ? undefined : label,
        short: short === usual?.short ? undefined : short,
      },
    ];
  });
  return Object.fromEntries(own);
}
