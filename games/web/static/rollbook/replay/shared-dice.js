// Audit the rules of a contest's game: one seat, no clock, and no move after the close.

import { t } from "../ui/language.js";
import { insist, same } from "./verdicts.js";

export const SHARED_DICE = 2;

const IDLE_MS = 30 * 86_400_000;
const MOVES = ["dice_kept", "dice_rolled", "category_scored"];
const IMPOSED = ["contest_closed", "account_deleted", "banned", "idle"];

/** @param {string} time to the microsecond, where `Date` stops at the millisecond */
const instant = (time) =>
  1000 * Date.parse(time) + Number((/\.\d{3}(\d{1,3})/.exec(time)?.[1] ?? "").padEnd(3, "0"));

/** @param {Api.Event} event */
const reasonOf = ({ type, data }) =>
  type === "player_resigned" ? /** @type {Api.PlayerResigned} */ (data).reason : null;

/** @type {(event: Api.Event, previous: Api.Event, closesAt: string) => void} */
function checkEvent(event, previous, closesAt) {
  const { seq, type, at, by } = event;
  const [where, reason, isMove] = [{ seq }, reasonOf(event), MOVES.includes(type)];
  insist(
    instant(at) >= instant(previous.at),
    t("Event {seq} is dated before the one that it follows.", where),
  );
  insist(
    !isMove || instant(at) < instant(closesAt),
    t("Event {seq} is a move made after the close.", where),
  );
  const idle = Date.parse(at) - Date.parse(previous.at) >= IDLE_MS;
  const possible =
    !reason || (["resigned", ...IMPOSED].includes(reason) && (idle || reason !== "idle"));
  insist(possible, t("Event {seq} ends the card for a reason that it did not have.", where));
  const timed = ["turn_timed_out", "turn_extended"].includes(type);
  insist(!timed, t("Event {seq} is a clock’s, in a game that has none.", where));
  const author = isMove || reason === "resigned" ? "player" : "system";
  insist(by === author, t("Event {seq} is by the wrong hand.", where));
}

/**
 * Check a contest's rules. Call this for every game, as an ordinary one may pose as a contest's.
 * @type {(game: Api.Game, events: Api.Event[]) => void}
 */
export function checkSharedDice(game, events) {
  const [first, ...rest] = events;
  const created = /** @type {Api.GameCreated} */ (first.data);
  const { seats, source, closes_at } = created;
  if (created.dice_scheme !== SHARED_DICE) {
    const cut = events.some((event) => reasonOf(event) === "contest_closed");
    const posing = closes_at || cut || game.source?.kind === "contest";
    return insist(!posing, t("The record is a contest’s, but its dice are not shared ones."));
  }
  const alone = seats.length === 1 && seats[0].account_id === created.creator_id;
  const closes = /(Z|[+-]\d\d:\d\d)$/.test(closes_at ?? "");
  insist(
    alone && source && closes && first.by === "system" && first.seat === null,
    t("Shared dice are for one seat, in a contest that closes."),
  );
  const named = same([source.kind, source.id], [game.source?.kind, game.source?.id]);
  insist(named, t("The record is another contest’s."));
  rest.forEach((event, at) => checkEvent(event, events[at], String(closes_at)));
}
