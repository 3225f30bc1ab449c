// Put a notice into words, by its kind and reason. The inbox, the passing message and push all use
// these. The service worker includes this file, so it must not use the DOM.

import { playerName } from "../table/player-name.js";
import { t } from "../ui/language.js";

/** @typedef {(about: {name: string, contest?: string | null}) => string} Wording */
/**
 * @typedef {object} Kind
 * @property {string} topic labels the setting that mutes it
 * @property {Wording} says
 * @property {Record<string, Wording>} [reasons] replaces `says` for a notice with that reason
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  your_turn: {
    topic: t("It is my turn"),
    says: ({ name }) => t("Your turn against {name}.", { name }),
  },
  turn_reminder: {
    topic: t("My time for a turn is running out"),
    says: () => t("Time is running out for your turn."),
  },
  invited: {
    topic: t("I am invited to a game"),
    says: ({ name }) => t("{name} invited you to a game.", { name }),
    reasons: {
      rematch: ({ name }) => t("{name} offered you a rematch.", { name }),
      arranged: ({ name }) => t("Your match against {name} is ready.", { name }),
    },
  },
  declined: {
    topic: t("An invitation is declined"),
    says: ({ name }) => t("{name} is not coming to play.", { name }),
  },
  game_started: {
    topic: t("A game begins"),
    says: ({ name }) => t("Your game with {name} has begun.", { name }),
  },
  opponent_left: {
    topic: t("An opponent leaves a game"),
    says: ({ name }) => t("{name} has left your game.", { name }),
  },
  game_ended: {
    topic: t("A game ends"),
    says: ({ name }) => t("Your game with {name} is over.", { name }),
    reasons: {
      cancelled: ({ name }) => t("The game with {name} was cancelled before it began.", { name }),
    },
  },
  friend_request: {
    topic: t("I get a friend request"),
    says: ({ name }) => t("{name} asked to be friends.", { name }),
  },
  friend_accepted: {
    topic: t("My friend request is accepted"),
    says: ({ name }) => t("{name} accepted your friend request.", { name }),
  },
  contest_started: {
    topic: t("A contest that I entered begins"),
    says: ({ contest }) =>
      contest ? t("“{contest}” has begun.", { contest }) : t("Your contest has begun."),
  },
  contest_ended: {
    topic: t("A contest ends"),
    says: ({ contest }) =>
      contest
        ? t("“{contest}” is over. See how everyone did.", { contest })
        : t("Your contest is over. See how everyone did."),
    reasons: {
      cancelled: ({ contest }) =>
        contest
          ? t("“{contest}” was cancelled before it began.", { contest })
          : t("Your contest was cancelled before it began."),
    },
  },
  match_ready: {
    topic: t("My match with real dice is ready"),
    says: ({ name }) => t("Your match against {name} is ready.", { name }),
  },
  match_needs_admin: {
    topic: t("A match in my club needs an admin"),
    says: () => t("A match in your club’s knock-out needs an admin to decide it."),
  },
};

/** @param {Api.Notice} notice */
export function noticeText({ kind, reason, player, contest_name }) {
  const wording = KINDS[kind]?.reasons?.[reason ?? ""] ?? KINDS[kind]?.says;
  // Translators: Stands in for a player's name, in a notice whose player is unknown.
  const name = player ? playerName(player) : t("Someone");
  return wording?.({ name, contest: contest_name }) ?? t("There is news for you.");
}

/** @param {Api.Notice} notice */
export function noticePath({ kind, game_id, contest_id, bracket_id }) {
  if (bracket_id) return `/brackets/${bracket_id}`;
  if (game_id) return `/games/${game_id}`;
  if (contest_id) return `/contests/${contest_id}`;
  return kind.startsWith("friend_") ? "/friends" : "/inbox";
}

/**
 * Identify what a notice is about. A later notice about the same thing replaces it.
 * @param {Api.Notice} notice
 */
export const matterOf = ({ id, game_id, contest_id, bracket_id, player }) =>
  game_id ?? contest_id ?? bracket_id ?? player?.id ?? id;
