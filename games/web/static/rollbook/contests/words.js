// Describe contests in words, and build their addresses. Times are in the reader's own zone.

import { withQuery } from "../api/http.js";
import { dayAndTime, fromNow, secondsUntil } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";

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

/** @param {Api.Contest} contest */
export function timing(contest) {
  const [start, end] = [contest.starts_at, contest.ends_at].map(dayAndTime);
  if (contest.cancelled) return t("Cancelled. It was to start on {start}.", { start });
  /** @param {string} time */
  const ahead = (time) => ({ fromNow: fromNow(secondsUntil(time)), start, end });
  /** @type {Record<string, string>} */
  const words = {
    // Translators: {fromNow} is like "in 3 days". {start} and {end} are each a date and a time.
    upcoming: t("Starts {fromNow}, on {start} your time. Ends on {end}.", ahead(contest.starts_at)),
    // Translators: {fromNow} is like "in 3 days". {end} is a date and a time.
    open: t("Ends {fromNow}, on {end} your time.", ahead(contest.ends_at)),
    closing: t("Time is up. The last games are being counted."),
  };
  return words[phase(contest)] ?? t("Ended on {end}.", { end });
}

/** @type {(contest: Api.Contest, ruleset?: Api.Ruleset) => string} */
export const contestTerms = (contest, ruleset) =>
  [
    tn("{count} game of {ruleset}", "{count} games of {ruleset}", contest.games, {
      ruleset: ruleset?.name ?? contest.ruleset,
    }),
    contest.loaded_dice && t("loaded dice"),
    contest.visibility === "private" && tx("contest", "private"),
    tn("{count} entrant", "{count} entrants", contest.entrants),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {number} days */
export const streak = (days) => tn("{count} day in a row", "{count} days in a row", days);

/** @param {Api.Contest} contest my points and place, once a game is counted */
export function myResult({ me: entry, games, status }) {
  if (!entry?.games) return null;
  const { total, rank } = entry;
  const points =
    games > 1
      ? tn(
          "{count} point from {played} of {games} games",
          "{count} points from {played} of {games} games",
          total,
          { played: entry.games, games },
        )
      : tn("{count} point", "{count} points", total);
  if (!rank) return points;
  const values = { points, rank };
  // Translators: {points} is like "250 points" or "250 points from 2 of 3 games".
  if (status === "closed") return t("{points}, place {rank}", values);
  return t("{points}, place {rank} so far", values);
}

/** @param {Api.Contest} contest */
export function resultSentence(contest) {
  const result = myResult(contest);
  return result && t("Your result: {result}.", { result });
}
