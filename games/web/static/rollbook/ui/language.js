// Translate the client's text. A message is a whole English sentence with named placeholders.

/** @typedef {Record<string, string | number>} Values */

/** The page's language, for `Intl` and for the API's `lang`. */
export const language = "en";

/** @type {(message: string, values: Values) => string} */
const filled = (message, values) =>
  message.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/**
 * Translate a message, such as `t("{name} won.", { name })`.
 * @type {(message: string, values?: Values) => string}
 */
export const t = (message, values = {}) => filled(message, values);

/**
 * Translate a message that depends on a number, which it can show as `{count}`.
 * @type {(one: string, other: string, count: number, values?: Values) => string}
 */
export const tn = (one, other, count, values = {}) =>
  filled(count === 1 ? one : other, { count: count.toLocaleString(language), ...values });

/**
 * Translate a word that has several meanings. The context tells translators which one is meant.
 * @type {(context: string, message: string, values?: Values) => string}
 */
export const tx = (context, message, values = {}) => t(message, values);

/**
 * Translate a message with elements in it. A placeholder's value can be an element, and
 * `<link>words</link>` passes the words to the function `values.link`. No HTML is parsed.
 * @param {string} message
 * @param {Record<string, string | number | Node | ((words: string) => Node)>} values
 * @returns {(string | Node)[]}
 */
export function tr(message, values) {
  const plain = /** @type {Values} */ (values);
  return message.split(/(<\w+>.*?<\/\w+>|\{\w+\})/).map((part) => {
    const [, tag, words] = /^<(\w+)>(.*)<\/\1>$/.exec(part) ?? [];
    const value = values[tag ?? /^\{(\w+)\}$/.exec(part)?.[1]];
    if (typeof value === "function") return value(filled(words, plain));
    return value instanceof Node ? value : filled(part, plain);
  });
}
