// Put the end of a game, or of one card, into words. The words are chosen by the API's reason.

import { listed } from "../ui/format.js";
import { inContest, isYou, playerName, subject } from "./names.js";
import { isDeleted } from "./player-name.js";

/** @type {Record<string, {tag: string, deed: string}>} by `player_resigned`'s reason */
const DEPARTURES = {
  resigned: { tag: "Resigned", deed: "resigned" },
  timeouts: {
    tag: "Timed out",
    deed: "ran out of time three turns in a row, which resigns a card",
  },
  idle: { tag: "Left idle", deed: "made no move for 30 days, which resigns a card" },
  account_deleted: { tag: "Account deleted", deed: "left the site, which resigns a card" },
  banned: { tag: "Banned", deed: "got banned by the site’s staff, which resigns a card" },
  contest_closed: { tag: "Cut short", deed: "had not finished when the contest ended" },
};

const KEPT = "The card keeps the points that it had.";

/** @param {Api.Event} resigned */
export const departure = ({ data }) =>
  DEPARTURES[/** @type {Api.PlayerResigned} */ (data).reason] ?? DEPARTURES.resigned;

/** @type {(game: Api.Game, resigned: Api.Event) => string} */
export const departed = (game, resigned) =>
  `${subject(game, game.seats[Number(resigned.seat) - 1])} ${departure(resigned).deed}.`;

/** @type {(game: Api.Game, event: Api.Event) => string} of a win, by a seat or for it */
export function claimed(game, { seat, by }) {
  const who = subject(game, game.seats[Number(seat) - 1]);
  return by === "system"
    ? `${who} stopped playing too, and got the win.`
    : `${who} claimed the win.`;
}

/** @type {(game: Api.Game, event: Api.Event) => string} */
function declined(game, { seat, by }) {
  const { account } = game.seats[Number(seat) - 1] ?? {};
  const who = account ? playerName(account) : "a player";
  return by === "system" ? `The invitation to ${who} was withdrawn.` : `${who} declined.`;
}

/**
 * Name the winners as the subject of a verb: "You win", "bob wins" or "You and bob tie".
 * @param {Api.Game} game
 */
function winnersWin(game) {
  const best = game.winners.map((seat) => game.seats[seat - 1]);
  const mineFirst = best.toSorted((a, b) => Number(isYou(game, b)) - Number(isYou(game, a)));
  const names = listed(mineFirst.map((seat) => subject(game, seat)));
  if (best.length > 1) return `${names} tie`;
  return `${names} ${isYou(game, best[0]) ? "win" : "wins"}`;
}

/** @param {Api.Game} game */
function byPoints(game) {
  const { status, started_at, seats, winners } = game;
  if (!started_at) return "Cancelled";
  if (status === "abandoned" && !inContest(game)) return "Not played to the end";
  if (seats.length === 1) return `${seats[0].scorecard.total} points`;
  return `${winnersWin(game)} with ${seats[winners[0] - 1].scorecard.total}`;
}

/** @type {(game: Api.Game, events: Api.Event[], type: string, tell: typeof departed) => string[]} */
const told = (game, events, type, tell) =>
  events.filter((event) => event.type === type).map((event) => tell(game, event));

/**
 * @typedef {object} Ending
 * @property {(game: Api.Game) => string} [headline] the default is `byPoints`
 * @property {(game: Api.Game, events: Api.Event[]) => string[]} why follows any resignations
 */

/** @param {Api.Game} game one that ended as `creator_left` */
function whyCancelled({ creator, while_present }) {
  if (isDeleted(creator)) return "The host left the site.";
  if (!while_present) return "The host cancelled the table.";
  return "The host cancelled the table, was away for a minute, or started another fast game.";
}

/** @type {Record<string, Ending>} by the game's `end_reason` */
const ENDINGS = {
  completed: {
    why: ({ seats }) => [
      seats.some(({ resigned }) => resigned)
        ? "A resigned card cannot win."
        : "Every box is filled.",
    ],
  },
  claimed: {
    headline: (game) => `${winnersWin(game)} by resignation`,
    why: (game, events) => told(game, events, "win_claimed", claimed),
  },
  all_resigned: { why: (game) => [inContest(game) ? KEPT : "No person was left to play."] },
  contest_closed: { why: () => [KEPT] },
  never_started: { why: () => ["Its seats were still not taken after seven days."] },
  cancelled: { why: () => ["Its match was settled without it."] },
  creator_left: {
    why: (game) => [whyCancelled(game)],
  },
  declined: {
    headline: () => "Declined",
    why: (game, events) => [
      ...told(game, events, "invitation_declined", declined),
      "Nobody was left to play against.",
    ],
  },
};

/** @param {Api.Game} game one that has ended */
export const outcome = (game) => (ENDINGS[game.end_reason ?? ""]?.headline ?? byPoints)(game);

/** @type {(game: Api.Game, events: Api.Event[]) => string} */
export const whyItEnded = (game, events) =>
  [
    ...told(game, events, "player_resigned", departed),
    ...(ENDINGS[game.end_reason ?? ""]?.why(game, events) ?? []),
  ].join(" ");
