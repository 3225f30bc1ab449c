// Describe score sheets in words.

import { withQuery } from "../api/http.js";
import { boxName } from "../table/words.js";
import { listed } from "../ui/format.js";
import { t } from "../ui/language.js";
import { nameOf } from "./columns.js";

export const MOST_PLAYERS = 12;
export const NAME_INPUT = { autocapitalize: "words", autocomplete: "off", spellcheck: "false" };

/** @type {(id: string, code?: string | null) => string} */
export const sheetPath = (id, code) => withQuery(`/sheets/${id}`, { code });

/** @type {(sheet: Api.Sheet, ruleset: Api.Ruleset, player: number, category: string) => string} */
export const placeName = (sheet, ruleset, player, category) =>
  `${nameOf(sheet, player)}, ${boxName(ruleset, category)}`;

/** @type {(name: string, box: Api.Category) => string} for the dialog that fills a player's box */
export const boxTitle = (name, { label }) => t("{name}: {box}", { name, box: label });

/** @param {Api.Sheet} sheet a finished one */
export function outcome(sheet) {
  const names = sheet.winners.map((player) => nameOf(sheet, player));
  const points = Math.max(...sheet.players.map(({ total }) => total));
  if (sheet.players.length === 1) {
    return t("{name} finished with {points}", { name: nameOf(sheet, 1), points });
  }
  return names.length > 1
    ? t("{names} tie with {points}", { names: listed(names), points })
    : t("{name} wins with {points}", { name: names[0], points });
}
