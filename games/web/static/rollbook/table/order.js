// Tell which box comes next under rules that fix the order of the boxes.

/** @param {Api.Ruleset} ruleset */
export const hasFixedOrder = ({ rules }) => (rules?.order ?? "free") !== "free";

/**
 * @param {Api.Ruleset} ruleset
 * @param {string[]} filled the ids of a card's filled boxes
 * @returns {Api.Category | undefined} nothing if the order is free, or the card is full
 */
export function dueBox(ruleset, filled) {
  if (!hasFixedOrder(ruleset)) return undefined;
  const open = ruleset.categories.filter(({ id }) => !filled.includes(id));
  return open.at(ruleset.rules?.order === "up" ? -1 : 0);
}
