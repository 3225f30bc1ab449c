// Audit a claimed win: whether it could be claimed, and by whom.

import { t } from "../ui/language.js";
import { insist } from "./verdicts.js";

const TIMEOUTS_TO_RESIGN = 3;
const IDLE_MS = 30 * 86_400_000;

/**
 * @typedef {object} Card
 * @property {string} kind
 * @property {boolean} resigned
 * @property {boolean} rolled by a command of its own
 * @property {number} timeouts in a row
 * @property {Map<string, number>} boxes
 */

/**
 * @param {Api.Event} claim
 * @param {Api.Event} previous
 * @param {{cards: Card[], onTurn?: number, timed: boolean}} table as it stood
 */
export function checkClaim({ seat, by, at }, previous, { cards, onTurn, timed }) {
  const own = cards[Number(seat) - 1];
  const others = cards.filter((card) => card !== own);
  const alone = others.every((card) => card.resigned) && others.some((c) => c.kind === "account");
  const claimable = seat === onTurn && own.kind === "account" && alone;
  insist(claimable, t("Seat {seat} claims a win that it did not have.", { seat: Number(seat) }));
  // The server claims for a player whom it would otherwise resign, if they ever rolled.
  const timedOut = own.timeouts >= TIMEOUTS_TO_RESIGN;
  const idle = !timed && Date.parse(at) - Date.parse(previous.at) >= IDLE_MS;
  const right = by === "system" ? own.rolled && (timedOut || idle) : by === "player" && !timedOut;
  insist(right, t("Seat {seat}’s win is claimed by the wrong hand.", { seat: Number(seat) }));
}
