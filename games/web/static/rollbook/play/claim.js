// Claim the win once every opponent has resigned.

import { give } from "../api/commands.js";
import { isMine } from "../table/names.js";
import { confirmed } from "../ui/dialogs.js";

/** @param {Api.Game} game */
export const myClaim = ({ seats }) => seats.find((seat) => seat.can_claim && isMine(seat));

/** @param {Api.Game} game */
function worth(game) {
  if (game.voided) return "Staff have voided this game, so it counts nowhere.";
  if (game.scripted) return "The dice are scripted, so it will count in no board or rating.";
  if (!myClaim(game)?.counted) return "You have not rolled yet, so it will not count. Roll first.";
  const win = game.seats.some((seat) => seat.resigned && seat.counted)
    ? "It counts as a win."
    : "No opponent ever rolled, so it counts as a game, but not as a win.";
  return `${win} Your card stays out of best scores and averages, unless you play it out.`;
}

/** @param {import("./live-game.js").LiveGame} live */
export async function claim(live) {
  const text = `The game ends now. ${worth(live.game)}`;
  if (await confirmed({ title: "Claim the win?", text, yes: "Claim it", no: "Play on" })) {
    live.accept(await give(live.path("claim")));
  }
}
