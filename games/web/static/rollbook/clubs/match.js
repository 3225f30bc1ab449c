// Say how one match of a knock-out stands, and offer what the visitor can do about it.

import { give } from "../api/commands.js";
import { withQuery } from "../api/http.js";
import { changing } from "../inbox/live.js";
import { PRIMARY, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { duration, secondsUntil } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { go } from "../ui/router.js";
import { isMe, memberName } from "./words.js";

/** @import { Child } from "../ui/dom.js" */
/** @typedef {(match: Api.BracketMatch, winner: Api.ClubMember) => Promise<void>} SetWinner */

/** @type {Record<string, string>} */
const STATUSES = {
  waiting: tx("knock-out match", "Waiting"),
  ready: tx("knock-out match", "Ready"),
  playing: tx("knock-out match", "Playing"),
  needs_admin: t("For an admin to decide"),
};
/** @type {Record<string, string>} */
const DECISIONS = {
  // Translators: A player with no opponent goes through to the next round.
  bye: tx("knock-out match", "Bye"),
  game: tx("knock-out match", "Played"),
  deadline: t("Decided at the deadline"),
  // Translators: The match was won because the opponent did not play it.
  walkover: tx("knock-out match", "Walkover"),
  admin: t("Entered by an admin"),
};

/** @param {Api.BracketMatch} match */
export const matchStatus = ({ status, decided_by }) =>
  (decided_by ? DECISIONS[decided_by] : STATUSES[status]) ?? "";

/** @param {Api.BracketMatch} match */
export function matchTitle({ members, winner }) {
  const [first, second] = members.map(memberName);
  if (winner && !second) return first;
  if (second) return t("{first} against {second}", { first, second });
  return first ? t("{name} against the next winner", { name: first }) : t("A later match");
}

/** @param {Api.BracketMatch} match */
export function matchNote({ status, deadline, games, winner, sides }) {
  if (winner) return t("{name} won.", { name: memberName(winner) });
  if (status === "waiting") return t("It waits for the winner of an earlier match.");
  if (status !== "ready") return null;
  if (!deadline) return t("Play it with real dice, and tell an admin who won.");
  const time = { duration: duration(secondsUntil(deadline)) };
  const left = sides.some(({ member, joined }) => isMe(member) && joined)
    ? t("Time left for your opponent to take a seat: {duration}.", time)
    : t("Time left to take a seat: {duration}.", time);
  return games > 1 ? `${t("The last game had no winner, so it is played again.")} ${left}` : left;
}

/** @type {(match: Api.BracketMatch) => Child} */
export function gameOffer({ status, sides, game_id, game_code, members }) {
  if (!game_id) return null;
  const isMine = members.some(isMe);
  const href = withQuery(`/games/${game_id}`, { code: isMine ? null : game_code });
  if (status === "ready" && sides.some(({ member, joined }) => isMe(member) && !joined)) {
    const sit = () => changing(give(`/games/${game_id}/join`, {})).then(() => go(href));
    return button(t("Take my seat"), sit, PRIMARY);
  }
  if (!isMine && !game_code) return null;
  if (status === "decided") return h("a.button", { href }, t("See the game"));
  return isMine
    ? h("a.button", PRIMARY, { href }, t("Go to my game"))
    : h("a.button", { href }, t("Watch"));
}

/**
 * @param {Api.BracketMatch} match
 * @param {SetWinner | null} setWinner null unless the visitor is an admin
 */
export function showMatch(match, setWinner) {
  /** @type {(winner: Api.ClubMember, close: () => void) => HTMLElement} */
  const winnerButton = (winner, close) =>
    button(t("{name} won", { name: memberName(winner) }), () =>
      setWinner?.(match, winner).finally(close),
    );
  const others = match.members.filter(({ id }) => id !== match.winner?.id);
  return dialog(matchTitle(match), (close) => [
    h("p", h("span.tag", matchStatus(match)), " ", matchNote(match)),
    h("div.actions", gameOffer(match)),
    setWinner &&
      match.can_change && [
        h("p.muted", t("As an admin you can set the winner, until the next match has begun.")),
        h(
          "div.actions",
          others.map((member) => winnerButton(member, () => close())),
        ),
      ],
  ]);
}
