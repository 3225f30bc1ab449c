// Find players as a name is typed.

import { get } from "../api/http.js";
import { me } from "../api/session.js";

const PAUSE_MS = 300;
export const MOST_FOUND = 10;
export const NAME_INPUT = {
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: "false",
  maxlength: 40,
};

/** @param {string} typed */
export const tidyName = (typed) => typed.trim().replace(/^@/, "");

/** @type {(q: string, match: "start" | "words") => Promise<{results: Api.Profile[]}>} */
const search = (q, match) => get("/players", { q, match, limit: MOST_FOUND + 1 });

/**
 * Find other players with a word in their name that starts as typed.
 * @param {string} typed
 */
export async function playersNamed(typed) {
  const q = tidyName(typed);
  if (!q) return [];
  const byWord = await search(q, "words");
  // Results come in order of name, so ten names like "Al_Smith" would hide "Smith" itself. When
  // there are too many to show, the names that start as typed go first.
  const byStart = byWord.results.length > MOST_FOUND ? (await search(q, "start")).results : [];
  const found = new Map([...byStart, ...byWord.results].map((player) => [player.id, player]));
  return [...found.values()].filter(({ id }) => id !== me()?.id).slice(0, MOST_FOUND);
}

/** @param {() => unknown} look called once the typing pauses, since searches are rate-limited */
export function afterTyping(look) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(look, PAUSE_MS);
  };
}
