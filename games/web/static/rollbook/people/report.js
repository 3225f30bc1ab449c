// Report a player, or something that they have named, to the site's staff.

import { send, withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { isMine, playerName, seatName } from "../table/names.js";
import { isDeleted } from "../table/player-name.js";
import { QUIET, button, radios, select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

/** @import { Choice } from "../ui/controls.js" */

const LONGEST_NOTE = 1000;
/** @type {Choice[]} */
const REASONS = [
  ["cheating", "Cheating"],
  ["name", "Offensive name"],
  ["abuse", "Abuse"],
  ["other", "Something else"],
];

/**
 * @param {Choice[]} players the sender picks one of these
 * @param {Record<string, string | undefined>} [about] the id of a game, contest or the like
 * @param {string | null} [code] a private contest's share code
 */
function report(players, about, code) {
  const body = { player: players[0][0] || undefined, reason: "", ...about };
  const whom = select({
    label: "Player",
    choices: players,
    value: players[0][0],
    pick: (id) => (body.player = id),
  });
  const why = radios(
    { label: "What is wrong?", choices: REASONS, value: "", pick: (id) => (body.reason = id) },
    "cards",
  );
  why.querySelector("input")?.setAttribute("required", "");
  const note = h("textarea", { name: "note", rows: 3, maxlength: LONGEST_NOTE });
  const subject = players.length > 1 ? "a player" : players[0][1];
  return dialog(`Report ${subject}`, (close) =>
    form(
      "Send the report",
      async ({ note }) => {
        await send("POST", withQuery("/reports", { code }), { ...body, note });
        close();
        toast("Thank you. Your report is with the site’s staff.");
      },
      players.length > 1 && whom,
      why,
      h("label.field", h("span", "What happened? (optional)"), note),
      h("small.muted", "Only staff read it. The player never learns who sent it."),
    ),
  );
}

/** @param {Api.Player} player */
export const reportPlayer = (player) =>
  button("Report", () => report([[player.id, playerName(player)]]), QUIET);

/** @type {(contest: Api.Contest, code: string | null) => HTMLElement | null} */
export function reportContest({ id, host }, code) {
  if (!host || !me() || host.id === me()?.id) return null;
  const open = () => report([[host.id, "this contest"]], { contest_id: id }, code);
  return button("Report", open, QUIET);
}

/** @type {(sheet: Api.Sheet, code: string | null) => HTMLElement | null} */
export function reportSheet({ id, owner }, code) {
  if (!me() || owner.id === me()?.id) return null;
  return button("Report", () => report([[owner.id, "this sheet"]], { sheet_id: id }, code), QUIET);
}

/** @param {Api.Ruleset} ruleset someone else's */
export function reportRuleset({ id, owner }) {
  if (!owner || !me()) return null;
  return button("Report", () => report([[owner.id, "these rules"]], { ruleset: id }), QUIET);
}

/** @type {(club: Api.Club, code: string | null) => HTMLElement | null} */
export function reportClub({ id, me: member }, code) {
  if (!me() || member?.role === "owner") return null;
  // No player is named, so the server takes the club's owner.
  return button("Report", () => report([["", "this club"]], { club_id: id }, code), QUIET);
}

/** @param {Api.Game} game */
export function reportInGame(game) {
  /** @type {Choice[]} */
  const others = game.seats.flatMap((seat) =>
    seat.kind === "account" && seat.account && !isDeleted(seat.account) && !isMine(seat)
      ? [
          [
            seat.account.id,
            seat.account.display_name ? playerName(seat.account) : seatName(game, seat),
          ],
        ]
      : [],
  );
  // A report cannot name a game that its sender sees only by a link.
  const id = game.visibility === "public" || game.seats.some(isMine) ? game.id : undefined;
  return (
    me() && others.length > 0 && button("Report", () => report(others, { game_id: id }), QUIET)
  );
}
