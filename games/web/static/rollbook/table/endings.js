// Put the end of a game, or of one card, into words. The words are chosen by the API's reason.

import { inBracket } from "../clubs/in-game.js";
import { listed } from "../ui/format.js";
import { t, tn, tx } from "../ui/language.js";
import { inContest, isYou, playerName, seatName } from "./names.js";
import { isDeleted } from "./player-name.js";

/**
 * @typedef {object} Departure
 * @property {string} tag
 * @property {string} own said to the player who left
 * @property {(name: string) => string} other said to anyone else
 */

/** @type {Record<string, Departure>} by `player_resigned`'s reason */
const DEPARTURES = {
  resigned: {
    tag: tx("state of a player", "Resigned"),
    own: t("You resigned."),
    other: (name) => t("{name} resigned.", { name }),
  },
  timeouts: {
    tag: t("Timed out"),
    own: t("You ran out of time three turns in a row, which resigns a card."),
    other: (name) =>
      t("{name} ran out of time three turns in a row, which resigns a card.", { name }),
  },
  idle: {
    tag: t("Left idle"),
    own: t("You made no move for 30 days, which resigns a card."),
    other: (name) => t("{name} made no move for 30 days, which resigns a card.", { name }),
  },
  account_deleted: {
    tag: t("Account deleted"),
    own: t("You left the site, which resigns a card."),
    other: (name) => t("{name} left the site, which resigns a card.", { name }),
  },
  banned: {
    tag: tx("state of a player", "Banned"),
    own: t("You got banned by the site’s staff, which resigns a card."),
    other: (name) => t("{name} got banned by the site’s staff, which resigns a card.", { name }),
  },
  contest_closed: {
    tag: t("Cut short"),
    own: t("You had not finished when the contest ended."),
    other: (name) => t("{name} had not finished when the contest ended.", { name }),
  },
};

const KEPT = t("The card keeps the points that it had.");

/** @param {Api.Event} resigned */
export const departure = ({ data }) =>
  DEPARTURES[/** @type {Api.PlayerResigned} */ (data).reason] ?? DEPARTURES.resigned;

/** @type {(game: Api.Game, seat: Api.Seat, how?: Departure) => string} */
export const howLeft = (game, seat, { own, other } = DEPARTURES.resigned) =>
  isYou(game, seat) ? own : other(seatName(game, seat));

/** @type {(game: Api.Game, resigned: Api.Event) => string} */
export const departed = (game, resigned) =>
  howLeft(game, game.seats[Number(resigned.seat) - 1], departure(resigned));

/** @type {(game: Api.Game, event: Api.Event) => string} of a win, by a seat or for it */
export function claimed(game, event) {
  const seat = game.seats[Number(event.seat) - 1];
  const [you, name] = [isYou(game, seat), seatName(game, seat)];
  if (event.by === "system") {
    return you
      ? t("You stopped playing too, and got the win.")
      : t("{name} stopped playing too, and got the win.", { name });
  }
  return you ? t("You claimed the win.") : t("{name} claimed the win.", { name });
}

/** @type {(game: Api.Game, event: Api.Event) => string} */
function declined(game, { seat, by }) {
  const { account } = game.seats[Number(seat) - 1] ?? {};
  const withdrawn = by === "system";
  if (!account)
    return withdrawn ? t("The invitation to a player was withdrawn.") : t("A player declined.");
  const name = playerName(account);
  return withdrawn
    ? t("The invitation to {name} was withdrawn.", { name })
    : t("{name} declined.", { name });
}

/**
 * Tell whether the visitor is among the winners, and name the other winners.
 * @param {Api.Game} game
 */
function winnersOf(game) {
  const best = game.winners.map((seat) => game.seats[seat - 1]);
  const others = best.filter((seat) => !isYou(game, seat)).map((seat) => seatName(game, seat));
  return { you: others.length < best.length, others };
}

/** @param {Api.Game} game */
function byResignation(game) {
  const {
    you,
    others: [name],
  } = winnersOf(game);
  return you ? t("You win by resignation") : t("{name} wins by resignation", { name });
}

/** @param {Api.Game} game */
function byPoints(game) {
  const { status, started_at, seats, winners } = game;
  if (!started_at) return tx("outcome of a game", "Cancelled");
  if (status === "abandoned" && !inContest(game)) return t("Not played to the end");
  if (seats.length === 1) return tn("{count} point", "{count} points", seats[0].scorecard.total);
  const { you, others } = winnersOf(game);
  const points = seats[winners[0] - 1].scorecard.total;
  if (winners.length === 1) {
    return you
      ? t("You win with {points}", { points })
      : t("{name} wins with {points}", { name: others[0], points });
  }
  if (!you) return t("{names} tie with {points}", { names: listed(others), points });
  // Translators: the number is that of the other winners, whom {names} lists.
  return tn("You and {names} tie with {points}", "You, {names} tie with {points}", others.length, {
    names: listed(others),
    points,
  });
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
  if (isDeleted(creator)) return t("The host left the site.");
  if (!while_present) return t("The host cancelled the table.");
  return t("The host cancelled the table, was away for a minute, or started another fast game.");
}

/** @param {Api.Game} game a knock-out's, which one of its two players has declined */
function walkover({ seats }) {
  const winner = seats.find(({ declined }) => !declined)?.account;
  return winner ? t("{name} wins the match by walkover.", { name: playerName(winner) }) : "";
}

/** @type {Record<string, Ending>} by the game's `end_reason` */
const ENDINGS = {
  completed: {
    why: ({ seats }) => [
      seats.some(({ resigned }) => resigned)
        ? t("A resigned card cannot win.")
        : t("Every box is filled."),
    ],
  },
  claimed: {
    headline: byResignation,
    why: (game, events) => told(game, events, "win_claimed", claimed),
  },
  all_resigned: { why: (game) => [inContest(game) ? KEPT : t("No person was left to play.")] },
  contest_closed: { why: () => [KEPT] },
  never_started: { why: () => [t("Its seats were still not taken after seven days.")] },
  cancelled: { why: () => [t("Its match was settled without it.")] },
  creator_left: {
    why: (game) => [whyCancelled(game)],
  },
  declined: {
    headline: () => tx("outcome of a game", "Declined"),
    why: (game, events) => [
      ...told(game, events, "invitation_declined", declined),
      inBracket(game) ? walkover(game) : t("Nobody was left to play against."),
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
