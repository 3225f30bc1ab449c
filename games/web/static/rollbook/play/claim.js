// Claim the win once every opponent has resigned.

import { give } from "../api/commands.js";
import { isMine } from "../table/names.js";
import { confirmed } from "../ui/dialogs.js";
import { t } from "../ui/language.js";

/** @param {Api.Game} game */
export const myClaim = ({ seats }) => seats.find((seat) => seat.can_claim && isMine(seat));

/** @param {Api.Game} game */
function worth(game) {
  if (game.voided) return t("Staff have voided this game, so it counts nowhere.");
  if (game.scripted) return t("The dice are scripted, so it will count in no board or rating.");
  if (!myClaim(game)?.counted)
    return t("You have not rolled yet, so it will not count. Roll first.");
  const win = game.seats.some((seat) => seat.resigned && seat.counted)
    ? t("It counts as a win.")
    : t("No opponent ever rolled, so it counts as a game, but not as a win.");
  return [win, t("Your card stays out of best scores and averages, unless you play it out.")].join(
    " ",
  );
}

/** @param {import("./live-game.js").LiveGame} live */
export async function claim(live) {
  const text = [t("The game ends now."), worth(live.game)].join(" ");
  if (await confirmed({ title: t("Claim the win?"), text, yes: t("Claim it"), no: t("Play on") })) {
    live.accept(await give(live.path("claim")));
  }
}
