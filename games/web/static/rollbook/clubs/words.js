// Name and link to a club, its members and its knock-outs.

import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { playerName } from "../table/player-name.js";
import { h } from "../ui/dom.js";
import { day, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";

/** @import { Query } from "../api/http.js" */
/** @import { Choice } from "../ui/controls.js" */

export const NAME_INPUT = { autocapitalize: "words", autocomplete: "off" };

/** @type {(id: string, query?: Query) => string} */
export const clubPath = (id, query = {}) => withQuery(`/clubs/${encodeURIComponent(id)}`, query);

/** @type {(id: string, query?: Query) => string} */
export const bracketPath = (id, query = {}) =>
  withQuery(`/brackets/${encodeURIComponent(id)}`, query);

/** @param {Api.ClubMember} member */
export const memberName = (member) => nameOf(member, false);

/** @param {Api.ClubMember} member with no username after a display name, so it may not be unique */
export const shortName = (member) => nameOf(member, true);

/** @type {(member: Api.ClubMember, short: boolean) => string} */
function nameOf({ name, player }, short) {
  if (player?.hidden || (player?.username && name === player.username)) {
    return playerName(player, { short });
  }
  return name ?? t("A former member");
}

/** @param {Api.ClubMember} member */
export const named = (member) => h("bdi", memberName(member));

/** @param {Api.ClubMember | null} member */
export const isMe = (member) => Boolean(member?.player) && member?.player?.id === me()?.id;

/** @type {(member: Api.ClubMember) => Choice} */
export const memberChoice = (member) => [member.id, memberName(member)];

/** @param {Api.Club} club */
export const isAdmin = ({ me }) => me?.role === "owner" || me?.role === "admin";

/** @param {Api.Club} club whether the visitor may file sheets, and say who sat in a seat */
export const keepsScore = (club) => isAdmin(club) || (Boolean(club.me) && club.members_keep_score);

/** @param {number} points they come in halves */
export const halves = (points) => number(points, Number.isInteger(points) ? 0 : 1);

/** @param {{ends_at: string}} season it ends just before `ends_at` */
export const lastMoment = ({ ends_at }) => new Date(Date.parse(ends_at) - 1).toJSON();

/** @param {{starts_at: string, ends_at: string}} season */
export const span = (season) => `${day(season.starts_at)} – ${day(lastMoment(season))}`;

/** @param {number} matches how many the round has */
export function roundName(matches) {
  if (matches === 1) return tx("knock-out round", "Final");
  if (matches === 2) return tx("knock-out round", "Semi-finals");
  if (matches === 4) return tx("knock-out round", "Quarter-finals");
  if (matches === 8) return tx("knock-out round", "Last 16");
  return tx("knock-out round", "Last {players}", { players: 2 * matches });
}
