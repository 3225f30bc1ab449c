// Look messages up in a catalogue. A message is a whole English sentence with named placeholders.
// The service worker includes this file, so it must not use the DOM at its top level. Pages import
// these functions from language.js, which loads the catalogue first.

/** @typedef {Record<string, string | number>} Values a number is formatted for the language */
/** @typedef {Record<string, string | Record<string, string>>} Catalogue plurals go by category */

export const ENGLISH = "en";
/** As in gettext, this character joins a context to its message. */
const AFTER_CONTEXT = "\u0004";

/** @type {Map<string, Catalogue[string]>} */
let translations = new Map();
let pluralRules = new Intl.PluralRules(ENGLISH);
let numberFormat = new Intl.NumberFormat(ENGLISH);

/** @type {(code: string, catalogue: Catalogue) => void} */
export function useCatalogue(code, catalogue) {
  translations = new Map(Object.entries(catalogue));
  pluralRules = new Intl.PluralRules(code);
  numberFormat = new Intl.NumberFormat(code);
}

/**
 * Find the first of a person's languages that the site has. "de-AT" matches "de", and "pt" "pt-br".
 * @type {(tags: (string | null | undefined)[], codes: string[]) => string}
 */
export function closestLanguage(tags, codes) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const prefixes = (/** @type {string} */ tag) =>
    tag.split("-").map((_, cut, parts) => parts.slice(0, parts.length - cut).join("-"));
  const matches = tags
    .flatMap((tag) => tag?.toLowerCase() || [])
    .flatMap((tag) => [...prefixes(tag), ...codes.filter((code) => base(code) === base(tag))]);
  return matches.find((code) => codes.includes(code)) ?? ENGLISH;
}

/** @type {(key: string, category?: string) => string | undefined} */
function translation(key, category = "one") {
  const found = translations.get(key);
  return typeof found === "object" ? found[category] : found;
}

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? numberFormat.format(value) : value;
  });

/**
 * Translate a message, such as `t("{name} won.", { name })`.
 * @type {(message: string, values?: Values) => string}
 */
export const t = (message, values = {}) => filled(translation(message) ?? message, values);

/**
 * Translate a message that depends on a number, which it can show as `{count}`.
 * @type {(one: string, other: string, count: number, values?: Values) => string}
 */
export function tn(one, other, count, values = {}) {
  const text = translation(one, pluralRules.select(count)) ?? (count === 1 ? one : other);
  return filled(text, { count, ...values });
}

/**
 * Translate a word that has several meanings. The context tells translators which one is meant.
 * @type {(context: string, message: string, values?: Values) => string}
 */
export const tx = (context, message, values = {}) =>
  filled(translation(context + AFTER_CONTEXT + message) ?? message, values);

/**
 * Translate a message with elements in it. A placeholder's value can be an element, and
 * `<link>words</link>` passes the words to the function `values.link`. No HTML is parsed.
 * @param {string} message
 * @param {Record<string, string | number | Node | ((words: string) => Node)>} values
 * @returns {(string | Node)[]}
 */
export function tr(message, values) {
  const plain = /** @type {Values} */ (values);
  return (translation(message) ?? message).split(/(<\w+>.*?<\/\w+>|\{\w+\})/).map((part) => {
    const [, tag, words] = /^<(\w+)>(.*)<\/\1>$/.exec(part) ?? [];
    const value = values[tag ?? /^\{(\w+)\}$/.exec(part)?.[1]];
    if (typeof value === "function") return value(filled(words, plain));
    return value instanceof Node ? value : filled(part, plain);
  });
}
