// The controls for a roll that the table and the coach's drill share.

import { radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { die, faceName } from "./dice.js";

/** @type {(ruleset: Api.Ruleset, loaded: number | null | undefined, load: (face: number | null) => void) => HTMLElement} */
export function facePicker(ruleset, loaded, load) {
  /** @type {import("../ui/controls.js").Choice[]} */
  const faces = ruleset.faces.map(({ face }) => [
    String(face),
    [die(ruleset, face), h("span.unseen", faceName(ruleset, face))],
  ]);
  const picker = {
    // Translators: the label of a choice of the face that loaded dice will favour.
    label: t("Load for"),
    value: String(loaded ?? ""),
    pick: (/** @type {string} */ face) => load(Number(face) || null),
  };
  return radios({ ...picker, choices: [["", tx("loaded face", "None")], ...faces] }, "faces");
}

/** @param {(position: number) => void} toggle called by the keys 1 to 5 */
export const keepKeys = (toggle) =>
  Object.fromEntries([0, 1, 2, 3, 4].map((position) => [position + 1, () => toggle(position)]));
