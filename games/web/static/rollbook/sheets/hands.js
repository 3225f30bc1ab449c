// Look up what a box can hold and what dice would score, in the server's table of all hands.

/** @param {number[]} dice */
export const areFiveAlike = (dice) => new Set(dice).size === 1;

/** @param {number[]} values */
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);

/**
 * List the points that a box can hold.
 * @param {Api.HandTable} table
 * @param {string} category
 * @returns {{all: number[], alike: number[], other: number[]}} and those that five alike and other
 *   hands can give. Any hand may be struck for 0.
 */
export function possiblePoints({ categories, hands }, category) {
  const column = categories.indexOf(category);
  /** @param {boolean} fiveAlike */
  const given = (fiveAlike) =>
    hands
      .filter(({ dice }) => areFiveAlike(dice) === fiveAlike)
      .flatMap(({ points, joker }) => [points[column], ...(joker ? [joker.points[column]] : [])]);
  const [alike, other] = [distinct(given(true)), distinct([0, ...given(false)])];
  return { all: distinct([...alike, ...other]), alike, other };
}

/**
 * Give the points that dice would score in a box.
 * @param {Api.HandTable} table
 * @param {number[]} dice
 * @param {string} category
 * @param {string[]} filled the card's filled boxes, in the order of their filling
 */
export function pointsFor({ categories, hands }, dice, category, filled) {
  const sorted = String(dice.toSorted());
  const hand = hands.find((each) => String(each.dice) === sorted);
  // A correction keeps its box's place in the order, so only earlier boxes can make it a joker.
  const earlier = filled.includes(category) ? filled.slice(0, filled.indexOf(category)) : filled;
  const isJoker = hand?.joker?.when_filled.every((box) => earlier.includes(box));
  return (isJoker ? hand?.joker : hand)?.points[categories.indexOf(category)] ?? 0;
}
