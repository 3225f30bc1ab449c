// Put a notice into words, by its kind and reason. The inbox, the passing message and push all use
// these. The service worker includes this file, so it must not use the DOM.

import { playerName } from "../table/player-name.js";

/** @typedef {(about: {who: string, contest: string}) => string} Wording */
/**
 * @typedef {object} Kind
 * @property {string} topic labels the setting that mutes it
 * @property {Wording} says
 * @property {Record<string, Wording>} [reasons] replaces `says` for a notice with that reason
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  your_turn: { topic: "It is my turn", says: ({ who }) => `Your turn against ${who}.` },
  turn_reminder: {
    topic: "My time for a turn is running out",
    says: () => "Time is running out for your turn.",
  },
  invited: {
    topic: "I am invited to a game",
    says: ({ who }) => `${who} invited you to a game.`,
    reasons: {
      rematch: ({ who }) => `${who} offered you a rematch.`,
      arranged: ({ who }) => `Your match against ${who} is ready.`,
    },
  },
  declined: {
    topic: "An invitation is declined",
    says: ({ who }) => `${who} is not coming to play.`,
  },
  game_started: { topic: "A game begins", says: ({ who }) => `Your game with ${who} has begun.` },
  opponent_left: {
    topic: "An opponent leaves a game",
    says: ({ who }) => `${who} has left your game.`,
  },
  game_ended: {
    topic: "A game ends",
    says: ({ who }) => `Your game with ${who} is over.`,
    reasons: { cancelled: ({ who }) => `The game with ${who} was cancelled before it began.` },
  },
  friend_request: {
    topic: "I get a friend request",
    says: ({ who }) => `${who} asked to be friends.`,
  },
  friend_accepted: {
    topic: "My friend request is accepted",
    says: ({ who }) => `${who} accepted your friend request.`,
  },
  contest_started: {
    topic: "A contest that I entered begins",
    says: ({ contest }) => `${contest} has begun.`,
  },
  contest_ended: {
    topic: "A contest ends",
    says: ({ contest }) => `${contest} is over. See how everyone did.`,
    reasons: { cancelled: ({ contest }) => `${contest} was cancelled before it began.` },
  },
  match_ready: {
    topic: "My match with real dice is ready",
    says: ({ who }) => `Your match against ${who} is ready.`,
  },
  match_needs_admin: {
    topic: "A match in my club needs an admin",
    says: () => "A match in your club’s knock-out needs an admin to decide it.",
  },
};

/** @param {Api.Notice} notice */
export function noticeText({ kind, reason, player, contest_name }) {
  const wording = KINDS[kind]?.reasons?.[reason ?? ""] ?? KINDS[kind]?.says;
  const who = player ? playerName(player) : "Someone";
  const contest = contest_name ? `“${contest_name}”` : "Your contest";
  return wording?.({ who, contest }) ?? "There is news for you.";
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
