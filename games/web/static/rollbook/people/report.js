// Report a player to the site's staff.

import { send } from "../api/http.js";
import { me } from "../api/session.js";
import { isMine, playerName, seatName } from "../table/names.js";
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

/** @type {(players: Choice[], gameId?: string) => Promise<unknown>} of one of those ids */
function report(players, gameId) {
  const body = { player: players[0][0], reason: "", game_id: gameId };
  const whom = select({
    label: "Player",
    choices: players,
    value: body.player,
    pick: (id) => (body.player = id),
  });
  const why = radios(
    { label: "What is wrong?", choices: REASONS, value: "", pick: (id) => (body.reason = id) },
    "cards",
  );
  why.querySelector("input")?.setAttribute("required", "");
  const note = h("textarea", { name: "note", rows: 3, maxlength: LONGEST_NOTE });
  return dialog(players.length > 1 ? "Report a player" : `Report ${players[0][1]}`, (close) =>
    form(
      "Send the report",
      async ({ note }) => {
        await send("POST", "/reports", { ...body, note });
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

/** @param {Api.Game} game */
export function reportInGame(game) {
  /** @type {Choice[]} */
  const others = game.seats.flatMap((seat) =>
    seat.kind === "account" && seat.account?.username && !isMine(seat)
      ? [[seat.account.id, seatName(game, seat)]]
      : [],
  );
  // A report cannot name a game that its sender sees only by a link.
  const id = game.visibility === "public" || game.seats.some(isMine) ? game.id : undefined;
  return me() && others.length > 0 && button("Report", () => report(others, id), QUIET);
}
