// Choose the page's language and load its catalogue. Every module that imports this one waits for
// that, and a page never changes its language, so a module can translate at its top level.

import { Stored } from "../api/storage.js";
import { find } from "./dom.js";
import { ENGLISH, closestLanguage, useCatalogue } from "./messages.js";

export { t, tn, tr, tx } from "./messages.js";

const TIMEOUT_MS = 15_000;

/** @type {Record<string, {name: string, catalogue: string | null}>} the site's, by code */
export const LANGUAGES = JSON.parse(find("[name=languages]").getAttribute("content") ?? "");

/** @type {Stored<string>} the language chosen on this device, or taken from its account */
export const chosenLanguage = new Stored("localStorage", "language");

/** The language that the page would have if it were loaded now. */
export const wantedLanguage = () =>
  closestLanguage([chosenLanguage.get(), ...navigator.languages], Object.keys(LANGUAGES));

/** @type {(code: string) => Promise<import("./messages.js").Catalogue | null>} null if it fails */
export async function fetchCatalogue(code) {
  const url = LANGUAGES[code].catalogue;
  if (!url) return {};
  return fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

const wanted = wantedLanguage();
const catalogue = await fetchCatalogue(wanted);

/** The page's language, for `Intl` and the API's `lang`. It is English if the catalogue failed. */
export const language = catalogue ? wanted : ENGLISH;

useCatalogue(language, catalogue ?? {});
