// Describe score sheets in words.

import { withQuery } from "../api/http.js";
import { listed } from "../ui/format.js";
import { nameOf } from "./columns.js";

export const MOST_PLAYERS = 12;
export const NAME_INPUT = { autocapitalize: "words", autocomplete: "off", spellcheck: "false" };

/** @type {(id: string, code?: string | null) => string} */
export const sheetPath = (id, code) => withQuery(`/sheets/${id}`, { code });

/** @param {Api.Sheet} sheet a finished one */
export function outcome(sheet) {
  const names = sheet.winners.map((number) => nameOf(sheet, number));
  const best = Math.max(...sheet.players.map(({ total }) => total));
  if (sheet.players.length === 1) return `${nameOf(sheet, 1)} finished with ${best}`;
  return names.length > 1 ? `${listed(names)} tie with ${best}` : `${names[0]} wins with ${best}`;
}
