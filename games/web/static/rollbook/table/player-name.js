// Name a player. The service worker includes this file, so it must not use the DOM.

const GUEST = /^guest-([0-9a-f]{4})[0-9a-f]{8}$/;

/** @param {Api.Player} player */
export const isGuest = ({ username }) => GUEST.test(username ?? "");

/**
 * Give the name that every page shows for an account.
 * @param {Api.Player} player
 */
export const playerName = ({ username }) =>
  username?.replace(GUEST, "Guest $1") ?? "A former player";
