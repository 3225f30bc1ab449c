// Convert between a ruleset and the editor's draft of it. A draft holds each number as the text
// that was typed, and the server says what is wrong with it.

import { randomText } from "../api/commands.js";
import { language, t } from "../ui/language.js";

/** @typedef {{label: string, short: string}} Label empty for the one that the server makes up */
/**
 * @typedef {object} Pattern
 * @property {string} kind which of `sets`, `run` and `faces` applies, or `any`
 * @property {string} sets such as "3 2"
 * @property {string} run
 * @property {string} faces
 * @property {boolean} one_color
 * @property {string} sum_at_least
 * @property {string} sum_at_most
 */
/**
 * @typedef {object} Scoring
 * @property {Pattern[]} needs
 * @property {string} points
 * @property {string} adds
 * @property {boolean} takes_joker
 */
/** @typedef {Label & {id: string}} NamedBox */
/** @typedef {NamedBox & Scoring} Box */
/**
 * @typedef {object} Draft
 * @property {string} key the Idempotency-Key for saving it, which every edit replaces
 * @property {string} language that of the labels that it began with
 * @property {string} name
 * @property {string} description
 * @property {string} rolls_per_turn
 * @property {string} order
 * @property {string} joker
 * @property {boolean} allows_loaded_dice
 * @property {{threshold: string, points: string}[]} upper_bonus
 * @property {{after: string, points: string}} five_of_a_kind_bonus none if `after` is empty
 * @property {boolean} has_colors
 * @property {string[]} colors
 * @property {NamedBox[]} upper
 * @property {Box[]} boxes
 */

export const LONGEST_NAME = 40;
const USUAL_COLORS = ["black", "red", "green", "green", "red", "black"];

/** @type {(pattern?: Api.Pattern) => Pattern} */
export const draftPattern = ({ sets, run, faces, ...rest } = {}) => ({
  kind: sets ? "sets" : run ? "run" : faces ? "faces" : "any",
  sets: (sets ?? [2]).toSorted((a, b) => b - a).join(" "),
  run: String(run ?? 4),
  faces: (faces ?? [6, 6]).join(" "),
  one_color: rest.one_color ?? false,
  sum_at_least: String(rest.sum_at_least ?? ""),
  sum_at_most: String(rest.sum_at_most ?? ""),
});

/** @type {(ruleset: Api.Ruleset, section?: string) => NamedBox[]} */
export const namedBoxes = ({ categories }, section) =>
  categories
    .filter((category) => !section || category.section === section)
    .map(({ id, label, short }) => ({ id, label, short }));

/** @type {(ruleset: Api.Ruleset) => Box[]} */
export function draftBoxes(ruleset) {
  const names = namedBoxes(ruleset, "lower");
  return (ruleset.rules?.boxes ?? []).map(({ needs, points, adds, takes_joker }, index) => ({
    ...names[index],
    needs: needs.length ? needs.map(draftPattern) : [draftPattern()],
    points: String(points),
    adds,
    takes_joker,
  }));
}

/**
 * Make a box for any hand. Its id is not made from its label, because games record ids for good,
 * while a label can be changed or erased.
 * @type {(draft: Draft) => Box}
 */
export function newBox({ boxes }) {
  let number = 1;
  while (boxes.some(({ id }) => id === `box_${number}`)) number++;
  const scoring = { needs: [draftPattern()], points: "0", adds: "all", takes_joker: false };
  return { id: `box_${number}`, label: "", short: "", ...scoring };
}

/** @type {(ruleset: import("./origins.js").Origin) => Draft} */
export function draftOf(ruleset) {
  const { rules } = ruleset;
  // Translators: The name that is suggested for a player's own version of a game, such as "My Yatzy".
  const name = t("My {ruleset}", { ruleset: ruleset.name });
  return {
    key: randomText(),
    language,
    name: name.length > LONGEST_NAME ? ruleset.name : name,
    description: "",
    rolls_per_turn: String(rules.rolls_per_turn),
    order: rules.order,
    joker: rules.joker,
    allows_loaded_dice: rules.allows_loaded_dice,
    upper_bonus: rules.upper_bonus.map(({ threshold, points }) => ({
      threshold: String(threshold),
      points: String(points),
    })),
    five_of_a_kind_bonus: {
      after: rules.five_of_a_kind_bonus?.after ?? "",
      points: String(rules.five_of_a_kind_bonus?.points ?? 100),
    },
    has_colors: Boolean(rules.colors),
    colors: [...(rules.colors ?? USUAL_COLORS)],
    upper: namedBoxes(ruleset, "upper"),
    boxes: draftBoxes(ruleset),
  };
}

/**
 * Read a typed number. Other text is passed on as it is, so that the server reports it.
 * @param {string} text
 */
function numberIn(text) {
  const tidy = text.normalize("NFKC").trim();
  return /^\d+$/.test(tidy) ? Number(tidy) : tidy || undefined;
}

/** @param {string} text such as "6 6", "1,2,3" or "12345" */
const digitsIn = (text) => [...text.replace(/[\s\p{P}+]/gu, "")].map(numberIn);

/** @param {Pattern} pattern */
const patternBody = ({ kind, ...pattern }) => ({
  sets: kind === "sets" ? digitsIn(pattern.sets) : undefined,
  run: kind === "run" ? numberIn(pattern.run) : undefined,
  faces: kind === "faces" ? digitsIn(pattern.faces) : undefined,
  one_color: pattern.one_color || undefined,
  sum_at_least: numberIn(pattern.sum_at_least),
  sum_at_most: numberIn(pattern.sum_at_most),
});

/** @param {Box} box */
function boxBody({ id, needs, points, adds, takes_joker }) {
  const patterns = needs.map(patternBody);
  const takesAnyHand = JSON.stringify(patterns) === "[{}]";
  return { id, needs: takesAnyHand ? [] : patterns, points: numberIn(points), adds, takes_joker };
}

/** @param {NamedBox[]} boxes */
export const labelsBody = (boxes) =>
  Object.fromEntries(
    boxes.map(({ id, label, short }) => [
      id,
      { label: label.trim() || undefined, short: short.trim() || undefined },
    ]),
  );

/** @param {Draft} draft as the body of `POST /rulesets` */
export function rulesetBody(draft) {
  const { after, points } = draft.five_of_a_kind_bonus;
  return {
    name: draft.name,
    description: draft.description,
    labels: labelsBody([...draft.upper, ...draft.boxes]),
    rules: {
      rolls_per_turn: numberIn(draft.rolls_per_turn),
      order: draft.order,
      joker: draft.joker,
      allows_loaded_dice: draft.allows_loaded_dice,
      upper_bonus: draft.upper_bonus.map((tier) => ({
        threshold: numberIn(tier.threshold),
        points: numberIn(tier.points),
      })),
      five_of_a_kind_bonus: after ? { after, points: numberIn(points) } : undefined,
      colors: draft.has_colors ? draft.colors : undefined,
      boxes: draft.boxes.map(boxBody),
    },
  };
}
