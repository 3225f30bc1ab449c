// Name a player. The service worker includes this file, so it must not use the DOM.

import { t } from "../ui/language.js";

const GUEST = /^guest-([0-9a-f]{4})[0-9a-f]{8}$/;

/** @typedef {Pick<Api.Player, "username"> & Partial<Api.Player>} Named */

/** @param {Named} player */
export const isGuest = ({ username }) => GUEST.test(username ?? "");

/** @param {Named} player */
export const isDeleted = ({ username, hidden }) => !username && !hidden;

/**
 * Give the name that every page shows for an account. Anyone can take any display name, so it comes
 * with the username, unless `short` says that the player has been introduced already.
 * @param {Named} player
 */
export function playerName({ username, display_name, hidden }, { short = false } = {}) {
  if (!username) return hidden ? t("A private player") : t("A former player");
  const own = username.replace(GUEST, (_, number) => t("Guest {number}", { number }));
  if (!display_name || display_name === own) return own;
  return short ? display_name : `${display_name} (${GUEST.test(username) ? own : `@${own}`})`;
}
