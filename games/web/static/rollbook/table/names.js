// Name the seats of a game, and tell which of them the visitor plays.

import { me } from "../api/session.js";
import { t } from "../ui/language.js";
import { isGuest, playerName } from "./player-name.js";

export { playerName };

/** The server gives these to a seat for which nobody chose initials. */
const DEFAULT_INITIALS = /^P(\d)$/;

/** @type {Record<string, string>} by level */
export const BOT_NAMES = {
  easy: t("Easy bot"),
  medium: t("Medium bot"),
  perfect: t("Perfect bot"),
};

/** @type {(game: Api.Game, seat: Api.Seat) => string} */
function ownName(game, seat) {
  const { kind, level, account, initials, declined } = seat;
  if (kind === "bot") return BOT_NAMES[level ?? ""] ?? t("Bot");
  if (kind === "open" && !declined) {
    return account ? t("Held for {name}", { name: playerName(account) }) : t("Open seat");
  }
  if (account && !goesByInitials(game, seat)) return playerName(account, { short: true });
  return initials.replace(DEFAULT_INITIALS, (_, number) => t("Player {number}", { number }));
}

/**
 * People who pass one device around know each other by the initials that they typed. That includes
 * the guest who owns the device, whose generated name would mean nothing to the others.
 * @type {(game: Api.Game, seat: Api.Seat) => boolean}
 */
function goesByInitials(game, { account, initials }) {
  if (!account || !isGuest(account) || account.display_name) return false;
  if (DEFAULT_INITIALS.test(initials)) return false;
  return !isOnline(game) && game.seats.some(({ kind }) => kind === "local");
}

/** @type {(game: Api.Game, seat: Api.Seat, label: typeof ownName) => boolean} */
export const hasNamesake = (game, seat, label) =>
  seat.kind !== "open" &&
  game.seats.filter((each) => label(game, each) === label(game, seat)).length > 1;

/**
 * Name a seat, adding its number if another seat has the same name.
 * @type {(game: Api.Game, seat: Api.Seat) => string}
 */
export const seatName = (game, seat) =>
  hasNamesake(game, seat, ownName) ? `${ownName(game, seat)} #${seat.seat}` : ownName(game, seat);

/**
 * Give the initials that the player chose, or else abbreviate the seat's name. A phone often has
 * room for the initials alone, so they must be recognisable from the name.
 * @type {(game: Api.Game, seat: Api.Seat) => string}
 */
export function seatInitials(game, seat) {
  if (seat.kind === "open" || !DEFAULT_INITIALS.test(seat.initials)) return seat.initials;
  const words = ownName(game, seat).match(/[\p{L}\p{N}]+/gu) ?? [seat.initials];
  const letters = words.length > 1 ? words.map(([first]) => first) : [...words[0]];
  return letters.slice(0, 2).join("").toUpperCase();
}

/** @param {Api.Seat} seat */
export const isMine = (seat) => seat.kind !== "open" && seat.played_by === me()?.id;

/** @param {Api.Seat} seat whether the game waits for somebody to take it */
export const isVacant = ({ kind, declined }) => kind === "open" && !declined;

/** @param {Api.Seat} seat */
export const isHeldForMe = (seat) =>
  isVacant(seat) && Boolean(me()) && seat.account?.id === me()?.id;

/** @param {Api.Game} game */
export const isMyTurn = ({ turn, seats }) => turn !== null && isMine(seats[turn.seat - 1]);

/**
 * Tell whether the visitor had a seat, and has resigned every seat that they played.
 * @param {Api.Game} game
 */
export function hasResigned({ seats }) {
  const mine = seats.filter(isMine);
  return mine.length > 0 && mine.every(({ resigned }) => resigned);
}

/** @param {Api.Game} game */
export const inContest = ({ source }) => source?.kind === "contest";

/** @param {Api.Game} game */
export const sharesDevice = ({ seats }) => seats.filter(isMine).length > 1;

/** @param {Api.Game} game whether it has seats for two accounts or more */
export const isOnline = ({ seats }) =>
  seats.filter(({ kind }) => kind === "account" || kind === "open").length > 1;

/**
 * Tell whether "You" would mean this seat and no other.
 * @type {(game: Api.Game, seat: Api.Seat) => boolean}
 */
export const isYou = (game, seat) => isMine(seat) && !sharesDevice(game);
