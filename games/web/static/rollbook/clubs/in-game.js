// Lead from a knock-out's game back to its bracket.

import { isHeldForMe, isMine } from "../table/names.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { bracketPath } from "./words.js";

/** @param {Api.Game} game */
export const inBracket = ({ source }) => source?.kind === "bracket";

/** @param {Api.Game} game only its players get the link, since the club may be private */
export const bracketLink = (game) =>
  inBracket(game) &&
  game.seats.some((seat) => isMine(seat) || isHeldForMe(seat)) &&
  // Translators: A knock-out is a single-elimination tournament. This links to its bracket.
  h("a.button", { href: bracketPath(String(game.source?.id)) }, t("The knock-out"));
