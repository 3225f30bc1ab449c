// Explain which parts of an ended game are left out of boards and stats, and why.

import { listed } from "../ui/format.js";
import { t, tn } from "../ui/language.js";
import { inContest, isOnline, seatName } from "./names.js";

/** @type {(game: Api.Game, seat: Api.Seat) => boolean} */
export const isNoShow = (game, seat) =>
  seat.kind === "account" && !seat.counted && !game.voided && !game.scripted && !inContest(game);

/** @type {(game: Api.Game) => string[]} */
export function whatCounts(game) {
  const { seats, status, voided, friendly, rated, end_reason } = game;
  if (voided) return [t("The site’s staff voided this game, so it counts in no board or rating.")];
  if (!game.started_at) return [];
  if (game.scripted) return [t("Its dice were scripted, so it counts in no board or rating.")];
  if (inContest(game)) return [t("Its points count in the contest, and in no board or rating.")];
  const absent = seats.filter((seat) => isNoShow(game, seat)).map((seat) => seatName(game, seat));
  const counted = seats.filter((seat) => seat.counted);
  return [
    absent.length > 0 &&
      tn(
        "{names} never rolled, so that card does not count.",
        "{names} never rolled, so those cards do not count.",
        absent.length,
        { names: listed(absent) },
      ),
    isOnline(game) &&
      counted.length === 1 &&
      !counted[0].resigned &&
      t("With no opponent who counts, it is no win in the stats."),
    !isOnline(game) &&
      status === "finished" &&
      seats.length > 1 &&
      t("Beating a bot, or someone on the same device, is not counted in a player’s wins."),
    end_reason === "claimed" && t("A claimed card is left out of best scores and averages."),
    friendly && isOnline(game) && t("It was a friendly game, so no rating changed."),
    rated && status === "abandoned" && t("Everyone resigned, so no rating changed."),
  ].filter((note) => typeof note === "string");
}
