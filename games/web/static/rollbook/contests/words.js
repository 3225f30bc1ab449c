// Describe contests in words, and build their addresses. Times are in the reader's own zone.

import { withQuery } from "../api/http.js";
import { count, duration, number, secondsUntil } from "../ui/format.js";

/** @type {(id: string, code?: string | null) => string} in the client and in the API alike */
export const contestPath = (id, code) => withQuery(`/contests/${id}`, { code });

/** @type {(contest: Api.Contest, given?: string | null) => string | null} if a link needs one */
export const codeOf = ({ visibility, share_code }, given = null) =>
  visibility === "private" ? (share_code ?? given) : null;

/**
 * The server calls a contest `open` until it has counted the last game.
 * @param {Api.Contest} contest
 */
export const phase = ({ status, ends_at }) =>
  status === "open" && !secondsUntil(ends_at) ? "closing" : status;

/** @param {Api.Contest} contest */
export const isRunning = (contest) =>
  !contest.cancelled && ["upcoming", "open"].includes(phase(contest));

/** @param {string} time */
export const localTime = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Api.Contest} contest */
export function timing(contest) {
  /** @param {string} time */
  const ahead = (time) => `in ${duration(secondsUntil(time))}, on ${localTime(time)} your time`;
  const { starts_at, ends_at } = contest;
  if (contest.cancelled) return `Cancelled. It was to start on ${localTime(starts_at)}.`;
  /** @type {Record<string, string>} */
  const words = {
    upcoming: `Starts ${ahead(starts_at)}. Ends on ${localTime(ends_at)}.`,
    open: `Ends ${ahead(ends_at)}.`,
    closing: "Time is up. The last games are being counted.",
  };
  return words[phase(contest)] ?? `Ended on ${localTime(ends_at)}.`;
}

/** @type {(contest: Api.Contest, ruleset?: Api.Ruleset) => string} */
export const contestTerms = (contest, ruleset) =>
  [
    `${count(contest.games, "game")} of ${ruleset?.name ?? contest.ruleset}`,
    contest.loaded_dice && "loaded dice",
    contest.visibility === "private" && "private",
    count(contest.entrants, "entrant"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {number} days */
export const streak = (days) => `${count(days, "day")} in a row`;

/** @param {Api.Contest} contest my points and place, once a game is counted */
export function myResult({ me: entry, games, status }) {
  if (!entry?.games) return null;
  const played = games > 1 ? ` from ${entry.games} of ${games} games` : "";
  const place =
    entry.rank && `, place ${number(entry.rank)}${status === "closed" ? "" : " so far"}`;
  return `${count(entry.total, "point")}${played}${place ?? ""}`;
}
