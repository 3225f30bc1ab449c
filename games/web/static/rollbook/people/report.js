// Report a player, or something that they have named, to the site's staff.

import { send, withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { isMine, playerName, seatName } from "../table/names.js";
import { isDeleted } from "../table/player-name.js";
import { QUIET, button, radios, select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";

/** @import { Choice } from "../ui/controls.js" */

const LONGEST_NOTE = 1000;
/** @type {Choice[]} */
const REASONS = [
  ["cheating", t("Cheating")],
  ["name", t("Offensive name")],
  ["abuse", t("Abuse")],
  ["other", t("Something else")],
];

/**
 * @param {string} title
 * @param {Choice[]} players the sender picks one of these
 * @param {Record<string, string | undefined>} [about] the id of a game, contest or the like
 * @param {string | null} [code] a private contest's share code
 */
function report(title, players, about, code) {
  const body = { player: players[0][0] || undefined, reason: "", ...about };
  const whom = select({
    label: t("Player"),
    choices: players,
    value: players[0][0],
    pick: (id) => (body.player = id),
  });
  const why = radios(
    { label: t("What is wrong?"), choices: REASONS, value: "", pick: (id) => (body.reason = id) },
    "cards",
  );
  why.querySelector("input")?.setAttribute("required", "");
  const note = h("textarea", { name: "note", rows: 3, maxlength: LONGEST_NOTE });
  return dialog(title, (close) =>
    form(
      t("Send the report"),
      async ({ note }) => {
        await send("POST", withQuery("/reports", { code }), { ...body, note });
        close();
        toast(t("Thank you. Your report is with the site’s staff."));
      },
      players.length > 1 && whom,
      why,
      h("label.field", h("span", t("What happened? (optional)")), note),
      h("small.muted", t("Only staff read it. The player never learns who sent it.")),
    ),
  );
}

/** @param {() => unknown} open */
const reportButton = (open) => button(tx("to the staff", "Report"), open, QUIET);

/** @param {Choice[]} players */
const titleFor = ([[, name], ...others]) =>
  others.length ? t("Report a player") : t("Report {name}", { name: String(name) });

/** @param {Api.Player} player */
export function reportPlayer(player) {
  /** @type {Choice[]} */
  const players = [[player.id, playerName(player)]];
  return reportButton(() => report(titleFor(players), players));
}

/** @type {(contest: Api.Contest, code: string | null) => HTMLElement | null} */
export function reportContest({ id, host }, code) {
  if (!host || !me() || host.id === me()?.id) return null;
  return reportButton(() =>
    report(t("Report this contest"), [[host.id, ""]], { contest_id: id }, code),
  );
}

/** @type {(sheet: Api.Sheet, code: string | null) => HTMLElement | null} */
export function reportSheet({ id, owner }, code) {
  if (!me() || owner.id === me()?.id) return null;
  return reportButton(() =>
    report(t("Report this sheet"), [[owner.id, ""]], { sheet_id: id }, code),
  );
}

/** @param {Api.Ruleset} ruleset someone else's */
export function reportRuleset({ id, owner }) {
  if (!owner || !me()) return null;
  return reportButton(() => report(t("Report these rules"), [[owner.id, ""]], { ruleset: id }));
}

/** @type {(club: Api.Club, code: string | null) => HTMLElement | null} */
export function reportClub({ id, me: member }, code) {
  if (!me() || member?.role === "owner") return null;
  // No player is named, so the server takes the club's owner.
  return reportButton(() => report(t("Report this club"), [["", ""]], { club_id: id }, code));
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
    me() &&
    others.length > 0 &&
    reportButton(() => report(titleFor(others), others, { game_id: id }))
  );
}
