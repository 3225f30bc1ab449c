// Say how one match of a knock-out stands, and offer what the visitor can do about it.

import { give } from "../api/commands.js";
import { withQuery } from "../api/http.js";
import { changing } from "../inbox/live.js";
import { PRIMARY, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { duration, secondsUntil } from "../ui/format.js";
import { go } from "../ui/router.js";
import { isMe, memberName } from "./words.js";

/** @import { Child } from "../ui/dom.js" */
/** @typedef {(match: Api.BracketMatch, winner: Api.ClubMember) => Promise<void>} SetWinner */

/** @type {Record<string, string>} */
const STATUSES = {
  waiting: "Waiting",
  ready: "Ready",
  playing: "Playing",
  needs_admin: "For an admin to decide",
};
/** @type {Record<string, string>} */
const DECISIONS = {
  bye: "Bye",
  game: "Played",
  deadline: "Decided at the deadline",
  walkover: "Walkover",
  admin: "Entered by an admin",
};

/** @param {Api.BracketMatch} match */
export const matchStatus = ({ status, decided_by }) =>
  (decided_by ? DECISIONS[decided_by] : STATUSES[status]) ?? "";

/** @param {Api.BracketMatch} match */
export function matchTitle({ members }) {
  const [first, second] = members.map(memberName);
  return second ? `${first} against ${second}` : (first ?? "A later match");
}

/** @param {Api.BracketMatch} match */
export function matchNote({ status, deadline, games, winner }) {
  if (winner) return `${memberName(winner)} won.`;
  if (status === "waiting") return "It waits for the winner of an earlier match.";
  if (status !== "ready") return null;
  if (!deadline) return "Play it with real dice, and tell an admin who won.";
  const left = duration(secondsUntil(deadline));
  const again = games > 1 ? "The last game had no winner, so it is played again. " : "";
  return `${again}Time left to take a seat: ${left}.`;
}

/** @type {(match: Api.BracketMatch) => Child} */
export function gameOffer({ status, sides, game_id, game_code, members }) {
  if (!game_id) return null;
  const isMine = members.some(isMe);
  const href = withQuery(`/games/${game_id}`, { code: isMine ? null : game_code });
  if (status === "ready" && sides.some(({ member, joined }) => isMe(member) && !joined)) {
    const sit = () => changing(give(`/games/${game_id}/join`, {})).then(() => go(href));
    return button("Take my seat", sit, PRIMARY);
  }
  if (!isMine && !game_code) return null;
  if (status === "decided") return h("a.button", { href }, "See the game");
  return isMine
    ? h("a.button", PRIMARY, { href }, "Go to my game")
    : h("a.button", { href }, "Watch");
}

/**
 * @param {Api.BracketMatch} match
 * @param {SetWinner | null} setWinner null unless the visitor is an admin
 */
export function showMatch(match, setWinner) {
  /** @type {(winner: Api.ClubMember, close: () => void) => HTMLElement} */
  const winnerButton = (winner, close) =>
    button(`${memberName(winner)} won`, () => setWinner?.(match, winner).finally(close));
  const others = match.members.filter(({ id }) => id !== match.winner?.id);
  return dialog(matchTitle(match), (close) => [
    h("p", h("span.tag", matchStatus(match)), " ", matchNote(match)),
    h("div.actions", gameOffer(match)),
    setWinner &&
      match.can_change && [
        h("p.muted", "As an admin you can set the winner, until the next match has begun."),
        h(
          "div.actions",
          others.map((member) => winnerButton(member, () => close())),
        ),
      ],
  ]);
}
