// Say which move a player chose, and which was better.

import { boxName, describeMove, keptFaces, loadedFor } from "../table/words.js";
import { h } from "../ui/dom.js";
import { t, tr } from "../ui/language.js";
import { loss } from "./moves.js";

/** @import { Move } from "./moves.js" */
/** @typedef {"you" | "youEarlier" | "named" | "unnamed" | "clock"} Chooser */

/** @type {(box: string, name: string) => Record<Chooser, string>} */
const filled = (box, name) => ({
  you: t("You chose to fill {box}.", { box }),
  youEarlier: t("In the game you chose to fill {box}.", { box }),
  named: t("{name} chose to fill {box}.", { name, box }),
  // Translators: the page has already said who chose. It may be the reader or someone else.
  unnamed: t("Chose to fill {box}.", { box }),
  clock: t("The clock chose to fill {box}.", { box }),
});

/** @type {(faces: string, name: string) => Record<Chooser, string>} */
const kept = (faces, name) => ({
  // Translators: {faces} lists the dice that were kept, as in "2, 2 and 5".
  you: t("You chose to keep the {faces}.", { faces }),
  youEarlier: t("In the game you chose to keep the {faces}.", { faces }),
  named: t("{name} chose to keep the {faces}.", { name, faces }),
  unnamed: t("Chose to keep the {faces}.", { faces }),
  clock: t("The clock chose to keep the {faces}.", { faces }),
});

/** @type {(name: string) => Record<Chooser, string>} */
const rolledAll = (name) => ({
  you: t("You chose to roll all five."),
  youEarlier: t("In the game you chose to roll all five."),
  named: t("{name} chose to roll all five.", { name }),
  unnamed: t("Chose to roll all five."),
  clock: t("The clock chose to roll all five."),
});

/** @type {(ruleset: Api.Ruleset, dice: number[] | null, move: Move, who: Chooser, name?: string) => string} */
export function choice(ruleset, dice, move, who, name = "") {
  if ("category" in move) return filled(boxName(ruleset, move.category), name)[who];
  const said = move.keep.length ? kept(keptFaces(dice, move), name) : rolledAll(name);
  return move.loaded_face ? `${said[who]} ${loadedFor(move.loaded_face)}` : said[who];
}

/** @type {(ruleset: Api.Ruleset, dice: number[] | null, best: Move, lost: number) => (string | Node)[]} */
export const betterMove = (ruleset, dice, best, lost) =>
  // Translators: {move} is a label such as "Fill Ones" or "Keep the 2 and 5".
  tr("Better by {points}: {move}.", {
    points: loss(lost),
    move: h("strong", describeMove(ruleset, dice, best)),
  });
