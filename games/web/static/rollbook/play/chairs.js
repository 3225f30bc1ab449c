// Read, check and submit the seats that a player plans for a new game.

import { ApiError } from "../api/http.js";
import { tidyName } from "../people/search.js";
import { BOT_NAMES } from "../table/names.js";
import { explain, explainField } from "../ui/errors.js";
import { t } from "../ui/language.js";

/** @import { Choice } from "../ui/controls.js" */
/** @typedef {{who: string, initials: string, name: string}} Chair `who` is a seat's kind, "invite" or "bot:LEVEL" */

/** @type {Choice[]} */
export const RIVALS = [
  ["local", t("On this device")],
  ["invite", t("Invite by name")],
  ["open", t("Online, by link")],
  ["bot:easy", BOT_NAMES.easy],
  ["bot:medium", BOT_NAMES.medium],
  ["bot:perfect", BOT_NAMES.perfect],
];

/** @type {(index: number, problem: string) => string} */
export const atSeat = (index, problem) => t("Seat {seat}: {problem}", { seat: index + 1, problem });

/** @param {Chair} chair */
export const isRemote = ({ who }) => who === "open" || who === "invite";

/**
 * Count characters as the server does: a letter with its accents, or an emoji, is one.
 * @param {Chair} chair
 */
export function hasLongInitials({ initials }) {
  const typed = initials.trim();
  // Firefox before version 125 cannot count them, so there the server's answer has to do.
  return "Segmenter" in Intl && [...new Intl.Segmenter().segment(typed)].length > 2;
}

/**
 * Put a refusal in words, naming every seat that the server objects to.
 * @param {unknown} error
 */
export function explainRefusal(error) {
  const bySeat = (error instanceof ApiError ? error.errors : []).flatMap((fault) => {
    const index = fault.field.match(/^seats\.(\d+)/)?.[1];
    return index ? [atSeat(Number(index), explainField(fault))] : [];
  });
  return bySeat.join(" ") || explain(error);
}

/** @param {Chair} chair */
export function seatRequest({ who, initials, name }) {
  const [kind, level] = who.split(":");
  const seat = who === "invite" ? { kind: "open", account: tidyName(name) } : { kind, level };
  return { ...seat, initials: initials.trim() || null };
}

/**
 * @param {URLSearchParams} query `seats` has those after the first, which is always the player's
 * @returns {Chair[]}
 */
export function chairsIn(query) {
  const given = query.has("online") ? ["open"] : query.getAll("seats");
  const rivals = given.filter((who) => RIVALS.some(([id]) => id === who));
  return ["me", ...rivals].map((who, index) => ({
    who,
    initials: query.get(`initials${index + 1}`) ?? "",
    name: query.get(`name${index + 1}`) ?? "",
  }));
}
