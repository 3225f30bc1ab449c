// How a game ended, and the way on to another.

import { give } from "../api/commands.js";
import { get } from "../api/http.js";
import { badge, playerLink } from "../table/seats.js";
import { isMine, outcome, seatName, terms } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";

const OFFER_POLL_MS = 3000;
const OFFER_POLLS = 100;

/** @type {(game: Api.Game, signal: AbortSignal) => HTMLElement} */
function rematchButton(game, signal) {
  const rivals = game.seats.some((seat) => seat.account && !isMine(seat));
  const again = async () => go(`/games/${(await give({ path: `/games/${game.id}/rematch` })).id}`);
  const label = rivals ? "Rematch" : "Play again";
  const control = button(game.rematch_id ? "Go to the rematch" : label, again, PRIMARY);
  if (!rivals || game.rematch_id) return control;

  // An offer adds no event to this game, so no stream tells of it.
  let polls = 0;
  const polling = setInterval(async () => {
    if (signal.aborted || ++polls > OFFER_POLLS) return clearInterval(polling);
    const now = await get(`/games/${game.id}`).catch(() => game);
    if (!now.rematch_id || signal.aborted) return;
    clearInterval(polling);
    redraw(control, "Join the rematch");
    toast("You are offered a rematch.");
  }, OFFER_POLL_MS);
  return control;
}

/** @param {Api.Seat} seat */
const standing = (seat) =>
  h(
    "li.row",
    badge(seat),
    seat.account ? playerLink(seat.account) : seatName(seat),
    h("strong", seat.scorecard.total),
    seat.resigned && h("span.tag", "Resigned"),
  );

/**
 * @param {Api.Game} game
 * @param {Api.Ruleset} ruleset
 * @param {() => unknown} share
 * @param {AbortSignal} signal
 */
export function result(game, ruleset, share, signal) {
  const ranked = game.seats
    .filter(({ rank }) => rank)
    .sort((a, b) => Number(a.rank) - Number(b.rank));
  return h(
    "section.spread.outcome",
    h(
      "div.stack",
      h("p.muted", [ruleset.name, ...terms(game), ago(game.ended_at ?? "")].join(" · ")),
      h("h1", outcome(game)),
      h("ol.actions", ranked.map(standing)),
    ),
    h(
      "div.actions",
      game.seats.some(isMine) && rematchButton(game, signal),
      button("Copy link", share),
    ),
  );
}
