// The things that a member can start from a club's page: what each needs, and how it is made.

import { give } from "../api/commands.js";
import { send } from "../api/http.js";
import { isSignedUp } from "../api/session.js";
import { now } from "../api/time.js";
import { isSame, linkable } from "../sheets/people.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { fileSoon } from "./unfiled.js";
import { bracketPath, isAdmin, isMe, keepsScore, memberName, shortName } from "./words.js";

/**
 * @typedef {object} Plan
 * @property {Api.Club} club
 * @property {Api.Ruleset} ruleset
 * @property {Api.ClubMember[]} members in the order in which they were picked
 * @property {string} name
 * @property {boolean} together whether everyone is at one table, and not online
 * @property {number} hours how long a contest or a round lasts
 */
/**
 * @typedef {object} Starter
 * @property {string} label
 * @property {string} action
 * @property {string} about
 * @property {(club: Api.Club) => boolean} allowed
 * @property {(ruleset: Api.Ruleset) => [number, number]} [seats] the fewest and the most members
 * @property {(plan: Plan, member: Api.ClubMember) => boolean} [seatable]
 * @property {string} [together] labels the option, if it has one
 * @property {string} [hours] labels the choice of a length, if it has one
 * @property {boolean} [named]
 * @property {(plan: Plan) => Promise<string>} start gives the address of what it made
 */

const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;
const UNAVAILABLE = t(
  "Someone whom you picked cannot be invited by you. Some take invitations only from friends.",
);

/** @type {(members: Api.ClubMember[], unnamed: (member: Api.ClubMember) => boolean) => Record<string, string>} */
const bySeat = (members, unnamed) =>
  Object.fromEntries(members.flatMap((each, at) => (unnamed(each) ? [[at + 1, each.id]] : [])));

/** @param {Api.ClubMember} member */
const initials = (member) => [...memberName(member).replace(/\s/g, "")].slice(0, 2).join("");

/** @param {Plan} plan */
async function startGame({ club, ruleset, members, together }) {
  const players = [...members.filter(isMe), ...members.filter((member) => !isMe(member))];
  const isLocal = (/** @type {Api.ClubMember} */ member) =>
    !isMe(member) && (together || !member.player);
  const seats = players.map((member) => {
    if (isMe(member)) return { kind: "me" };
    if (isLocal(member)) return { kind: "local", initials: initials(member) };
    return { kind: "open", account: member.player?.id };
  });
  const body = { ruleset: ruleset.id, seats, visibility: club.visibility };
  const { id } = await give("/games", body).catch(reword({ not_available: UNAVAILABLE }));
  fileSoon(club.id, { kind: "game", id, members: bySeat(players, isLocal) });
  return `/games/${id}`;
}

/**
 * Name a member's column. A display name with its username can be too long for a sheet, so
 * namesakes go by their names in the club, which differ.
 * @type {(member: Api.ClubMember, members: Api.ClubMember[]) => string}
 */
function columnName(member, members) {
  const name = shortName(member);
  const namesakes = members.filter((each) => isSame({ name: shortName(each) }, { name }));
  return namesakes.length > 1 ? (member.name ?? name) : name;
}

/** @param {Api.ClubMember} member whether strangers may not see their name */
async function isPrivate({ player }) {
  if (!player) return false;
  /** @type {Api.Player} */
  const seen = await send("GET", `/players/${player.id}`, undefined, { anonymous: true });
  return seen.hidden;
}

/** @param {Plan} plan */
async function startSheet({ club, ruleset, members }) {
  // A sheet links only oneself and friends, so the others go by name and the club is told who.
  const accounts = new Set((await linkable()).map(({ id }) => id));
  const isUnlinked = (/** @type {Api.ClubMember} */ { player }) =>
    !player || !accounts.has(player.id);
  const columns = members.map(async (member, at) => {
    const name = columnName(member, members);
    if (!isUnlinked(member)) return { name, account: member.player?.id };
    // A name with no link is plain text, which the sheet shows to everyone who watches.
    return { name: (await isPrivate(member)) ? `${initials(member)} (${at + 1})` : name };
  });
  const players = await Promise.all(columns);
  const { id } = await give("/sheets", { ruleset: ruleset.id, players });
  fileSoon(club.id, { kind: "sheet", id, members: bySeat(members, isUnlinked) });
  return `/sheets/${id}`;
}

/** @param {Plan} plan */
async function startContest({ club, ruleset, name, hours }) {
  // The end is a round time, so that a second try soon after a lost answer is the same request.
  const step = 5 * MINUTE_MS;
  const ends_at = new Date(Math.ceil((now() + hours * HOUR_MS) / step) * step).toJSON();
  const body = { name, ruleset: ruleset.id, ends_at, visibility: "private", guests: true };
  const { id } = await give("/contests", body);
  fileSoon(club.id, { kind: "contest", id });
  return `/contests/${id}`;
}

/** @param {Plan} plan */
async function startBracket({ club, ruleset, members, name, together, hours }) {
  const { id } = await give(`/clubs/${club.id}/brackets`, {
    name,
    ruleset: ruleset.id,
    members: members.map(({ id }) => id),
    real_dice: together,
    round_hours: hours,
  });
  return bracketPath(id);
}

/** @type {Record<string, Starter>} */
export const STARTERS = {
  game: {
    label: t("Game"),
    action: t("Start the game"),
    about: t("Members are invited online. Anyone with no account plays on this device."),
    allowed: () => true,
    seats: ({ max_seats }) => [2, max_seats],
    seatable: ({ club }, { player }) => Boolean(player) || keepsScore(club),
    together: t("Everyone plays on this device"),
    start: startGame,
  },
  sheet: {
    label: t("Real dice"),
    action: t("Start the sheet"),
    about: t("Keep score on this phone. Others can follow or fill in by its QR code."),
    allowed: keepsScore,
    seats: () => [1, 12],
    start: startSheet,
  },
  contest: {
    label: t("Contest"),
    action: t("Start the contest"),
    about: t(
      "Everyone plays one game alone, on the same dice. Members find it on the club’s page.",
    ),
    allowed: isSignedUp,
    // Translators: Labels the choice of how long a contest lasts, such as "3 hours".
    hours: t("Open for"),
    named: true,
    start: startContest,
  },
  bracket: {
    label: t("Knock-out"),
    // Translators: Makes the pairings of a single-elimination tournament.
    action: t("Draw the knock-out"),
    about: t("Pick the best seed first: the best seeds get any byes."),
    allowed: isAdmin,
    seats: () => [2, 64],
    seatable: ({ together }, { player }) => Boolean(player) || together,
    together: t("Real dice: an admin enters each winner"),
    hours: t("Time to turn up for a match"),
    named: true,
    start: startBracket,
  },
};
