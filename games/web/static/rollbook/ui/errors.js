// Explain failures to the player. A problem's `detail` is written for developers, so it is not
// shown.

import { ApiError } from "../api/http.js";
import { fromNow } from "./format.js";
import { t } from "./language.js";

/** @type {Record<string, string>} by the problem's `code` */
const WORDS = {
  unreachable: t("The server cannot be reached. Check your connection and try again."),
  not_authenticated: t("You are signed out. Sign in, and try again."),
  invalid_credentials: t("That name and password do not match an account."),
  not_found: t("There is nothing here. The link may be mistyped or cut short."),
  not_a_player: t("You have no seat in this game."),
  not_creator: t("Only the host can do that."),
  not_your_turn: t("It is not your turn."),
  already_joined: t("You have a seat in this game already."),
  game_full: t("The last seat has just been taken."),
  game_not_waiting: t("This table has started or been cancelled."),
  game_not_active: t("This game is not being played."),
  nothing_to_resign: t("That card is complete or resigned already."),
  too_many_joins: t("Players have come and gone too often at this table. Open a new one."),
  too_many_keeps: t(
    "The kept dice cannot change again this turn. Roll as they are, or fill a box.",
  ),
  already_declined: t("No seat is held for you in that game any more."),
  game_not_over: t("That game is still being played."),
  nothing_to_claim: t(
    "There is no win to claim: someone else is still playing, or the game is over.",
  ),
  not_available: t("That player is not available to you."),
  private_profile: t("This player keeps their profile private."),
  too_many_friends: t("You have as many friends and requests as there can be. Remove one first."),
  too_many_blocks: t("You have blocked as many players as can be. Unblock one first."),
  // Translators: "Games" is the link in the menu.
  already_matched: t("An opponent has been found already. The game is under Games."),
  full_account_needed: t("That is for players who have signed up. Sign up or sign in first."),
  contest_not_open: t("This contest is not open: it has ended, or is yet to start."),
  contest_not_closed: t("That is shown once the contest has ended."),
  contest_complete: t("You have had your one try at each of this contest’s games."),
  not_host: t("Only the host can do that."),
  host_has_played: t("You have played in this contest, so it runs until everyone has finished."),
  contest_under_way: t("Somebody has played, so the times can no longer change."),
  already_played: t("You have played in this contest, so you cannot withdraw."),
  no_rematch: t("A contest’s game is played only once."),
  read_only: t("Your link to this sheet only lets you watch."),
  nothing_to_undo: t("There is nothing to undo."),
  sheet_finished: t("The sheet was finished early. Reopen it to fill more boxes."),
  too_many_sheets: t("You have as many sheets as an account can keep. Delete some first."),
  too_many_events: t("This sheet has been changed as often as a sheet can be."),
  not_member: t("That is for the club’s members. Join it first."),
  not_admin: t("Only the club’s admins can do that."),
  last_owner: t("A club needs an owner. Make another member one first, or delete the club."),
  removed_from_club: t(
    "You were removed from this club. Ask one of its admins to let you back in.",
  ),
  club_full: t("This club has as many members as it can hold."),
  too_many_clubs: t("You are in as many clubs as one can be. Leave one first."),
  already_filed: t("That is filed with the club already."),
  too_many_results: t("This club holds as many results as it can."),
  match_not_ready: t("That match is still waiting for its players."),
  next_match_begun: t("The next match has begun, so this winner can no longer change."),
  no_email: t("Your account has no email. Add one first."),
  last_way_in: t("That is your only way to sign in. Set a password first."),
  ruleset_retired: t("These house rules have been retired, so no new game can use them."),
  too_many_rulesets: t("You have saved as many rulesets as an account can, retired ones included."),
  not_owner: t("Only the owner can do that."),
  solver_not_ready: t("The computer is still learning this game. Try again in a minute."),
};

const SUSPENDED = t(
  "This account is suspended. The site’s staff can tell you why, and send you your data.",
);

/** @type {Record<string, string>} by the `code` of one field's error */
const FIELD_WORDS = {
  unknown_player: t("Nobody has that name. Check its spelling."),
  unknown_game: t("That game is not one that you can see."),
  oneself: t("That is you. Choose another player."),
  push_host_not_allowed: t("This site cannot send notifications to this browser."),
};

/** @param {Api.FieldError} error about something that the player typed, so `detail` is for them */
export function explainField({ code, detail }) {
  if (code === "username_not_allowed") return `${t("That name is not allowed here.")} ${detail}`;
  return FIELD_WORDS[code] ?? detail;
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("Something went wrong on this page. Reloading it loses nothing.");
  }
  const { words, code, status, errors, retryAfter } = error;
  if (error.suspended) return SUSPENDED;
  if (words || WORDS[code]) return words || WORDS[code];
  if (errors.length) return explainField(errors[0]);
  if (error.transient) return t("The server is busy. Try again in a moment.");
  if (status === 429) {
    // Translators: {when} is a time from now, such as "in 3 minutes".
    return t("That was too many tries. Try again {when}.", { when: fromNow(retryAfter) });
  }
  if (status >= 500) return t("The server failed, and nothing was changed. Try again.");
  return t("That cannot be done just now. Reload the page to see how things stand.");
}

/**
 * Make a `catch` handler that gives a failure the words of the page that made the request.
 * @param {Record<string, string | false>} words by the problem's `code`, or a field that it names
 * @returns {(error: unknown) => never}
 */
export const reword = (words) => (error) => {
  if (error instanceof ApiError)
    error.words = words[error.errors[0]?.field] || words[error.code] || "";
  throw error;
};
