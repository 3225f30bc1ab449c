// Drawing dice.

import { h, svg } from "../ui/dom.js";
import { number, series } from "../ui/format.js";
import { t } from "../ui/language.js";

/** The cells of a three-by-three grid that hold each face's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @typedef {{path: string, key: (color: string) => string}} Shape `key` explains it in the legend */

/** @type {Shape} */
const ROUND = {
  path: "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
  // Translators: {color} is a colour's name, such as "Red". Pips are the marks on a die.
  key: (color) => t("{color}, with round pips", { color }),
};
/** @type {Shape[]} each colour has a shape of pip too, for those who cannot tell colours apart */
const SHAPES = [
  ROUND,
  { path: "m0-12 12 12-12 12-12-12z", key: (color) => t("{color}, with diamond pips", { color }) },
  { path: "m-9-9h18v18h-18z", key: (color) => t("{color}, with square pips", { color }) },
  { path: "m0-11 12 20h-24z", key: (color) => t("{color}, with triangle pips", { color }) },
  {
    path: "m-4-11h8v7h7v8h-7v7h-8v-7h-7v-8h7z",
    key: (color) => t("{color}, with cross pips", { color }),
  },
  {
    path: "m-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0m6 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0",
    key: (color) => t("{color}, with ring pips", { color }),
  },
];

/** @type {Record<string, {name: string, die: (face: number) => string}>} */
const COLORS = {
  // Translators: "black 6" names one die, by its colour and the number that it shows.
  black: { name: t("Black"), die: (face) => t("black {face}", { face }) },
  red: { name: t("Red"), die: (face) => t("red {face}", { face }) },
  green: { name: t("Green"), die: (face) => t("green {face}", { face }) },
  blue: { name: t("Blue"), die: (face) => t("blue {face}", { face }) },
  yellow: { name: t("Yellow"), die: (face) => t("yellow {face}", { face }) },
  purple: { name: t("Purple"), die: (face) => t("purple {face}", { face }) },
};

/** @typedef {Pick<Api.Ruleset, "faces">} Dice all that drawing needs of a ruleset */

/** @type {(ruleset: Dice, face: number) => string | null} */
const colorOf = (ruleset, face) => ruleset.faces[face - 1]?.color ?? null;

/** @param {Dice} ruleset */
export const colors = (ruleset) => [...new Set(ruleset.faces.flatMap(({ color }) => color ?? []))];

/** @type {(ruleset: Dice, color: string | null) => Shape} */
export const shapeOf = (ruleset, color) => SHAPES[colors(ruleset).indexOf(color ?? "")] ?? ROUND;

/** @param {string} color */
export const colorName = (color) => COLORS[color].name;

/** @type {(ruleset: Dice, face: number) => string} */
export const faceName = (ruleset, face) =>
  COLORS[colorOf(ruleset, face) ?? ""]?.die(face) ?? number(face);

/** @type {(ruleset: Dice, faces: number[]) => string} */
export const faceNames = (ruleset, faces) => series(faces.map((face) => faceName(ruleset, face)));

/**
 * A picture only: whatever holds it gives the name.
 * @param {Dice} ruleset
 * @param {number} face 0 for a die not yet thrown
 */
export function die(ruleset, face) {
  const color = colorOf(ruleset, face);
  const { path } = shapeOf(ruleset, color);
  const pips = PIPS[face].map(
    (cell) => `M${25 + 25 * (cell % 3)} ${25 + 25 * Math.floor(cell / 3)}${path}`,
  );
  return svg(
    "svg.die",
    { viewBox: "0 0 100 100", "aria-hidden": true, "data-color": color, "data-face": face },
    svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 18 }),
    face > 0 && svg("path", { d: pips.join("") }),
  );
}

/** @type {(ruleset: Dice, faces: number[]) => HTMLElement} */
export function hand(ruleset, faces) {
  return h(
    "span.hand",
    { role: "img", "aria-label": faceNames(ruleset, faces) },
    faces.map((face) => die(ruleset, face)),
  );
}

/**
 * The five dice on the felt.
 * @param {Api.Ruleset} ruleset
 * @param {object} state
 * @param {number[] | null} state.dice
 * @param {number[]} state.kept
 * @param {string} state.roll names the roll: when it changes, the dice not kept tumble
 * @param {((position: number) => void) | null} [state.toggle] given if they may be kept now
 */
export function tray(ruleset, { dice, kept, roll, toggle }) {
  const slots = (dice ?? [0, 0, 0, 0, 0]).map((face, position) => {
    const name = face
      ? t("Die {number}: {face}", { number: position + 1, face: faceName(ruleset, face) })
      : t("Die {number}: not thrown", { number: position + 1 });
    const state = { "aria-pressed": kept.includes(position), "aria-disabled": !toggle };
    return h(
      "button.slot",
      { type: "button", "aria-label": name, ...state, onclick: () => toggle?.(position) },
      h("span.tumble", { "data-key": roll }, die(ruleset, face)),
    );
  });
  return h("div.dice", { role: "group", "aria-label": t("Dice: a pressed one is kept") }, slots);
}
