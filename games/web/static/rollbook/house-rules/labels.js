// Tell an author's own labels from those that the server generates. A saved label is shown as it is
// in every language, so a generated one is not sent back, and each reader gets it in their own.

import { ApiError, send } from "../api/http.js";
import { language } from "../ui/language.js";

/** @typedef {Record<string, {label?: string, short?: string}>} Labels by box */

/** @type {(rules: object | null, lang: string) => Promise<Api.Category[]>} */
async function generatedBoxes(rules, lang) {
  try {
    const body = { name: "x", rules, dry_run: true };
    return (await send("POST", `/rulesets?lang=${lang}`, body)).categories;
  } catch (error) {
    // Faulty rules are left for the save to refuse, since it lists the other faults too.
    if (error instanceof ApiError && error.errors.length) return [];
    throw error;
  }
}

/**
 * @param {Labels} labels
 * @param {object | null} rules
 * @param {string} begunIn the page's language when the editing began, which may since have changed
 * @returns {Promise<Labels>}
 */
export async function ownLabels(labels, rules, begunIn) {
  const asked = [...new Set([begunIn, language])].map((lang) => generatedBoxes(rules, lang));
  const generated = (await Promise.all(asked)).flat();
  const own = Object.entries(labels).map(([box, { label, short }]) => {
    const usual = generated.filter(({ id }) => id === box);
    return [
      box,
      {
        label: usual.some((each) => each.label === label) ? undefined : label,
        short: usual.some((each) => each.short === short) ? undefined : short,
      },
    ];
  });
  return Object.fromEntries(own);
}
