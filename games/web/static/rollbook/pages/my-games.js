import { needsSignIn } from "../account/gates.js";
import { getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { following } from "../inbox/live.js";
import { heldForMe, invitations } from "../people/invitations.js";
import { gameList, gamesWith } from "../table/game-list.js";
import { hasResigned, isMine, isMyTurn, isOnline } from "../table/names.js";
import { playerPath } from "../table/seats.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/states.js";

/** @param {Api.Game} game one that has not ended */
function sectionOf(game) {
  if (!game.turn) return "Waiting for players";
  if (hasResigned(game)) return "Resigned, while others play on";
  if (!isOnline(game) && !game.turn_seconds) return "On your own, with no clock";
  return isMyTurn(game) ? "Your turn" : "Their turn";
}

/** @param {AbortSignal} signal */
function lists(signal) {
  const underWay = Object.entries({
    "Your turn": Infinity,
    "Their turn": 8,
    "Waiting for players": 8,
    "On your own, with no clock": 4,
    "Resigned, while others play on": 4,
  }).map(([title, first]) => ({ title, list: gameList(title, { first }) }));
  const ended = gameList("Ended");

  /** @param {() => unknown} refresh */
  async function load(refresh) {
    /** @type {Api.Game[]} */
    const games = await getAll("/games", {
      player: "me",
      status: ["waiting", "active"],
      order: "deadline",
    });
    const [turns, ...others] = underWay.map(({ title, list }) =>
      list(
        () => games.filter((game) => game.seats.some(isMine) && sectionOf(game) === title),
        refresh,
      ),
    );
    const sections = await Promise.all([
      turns,
      heldForMe().then(invitations),
      ...others,
      ended(gamesWith({ player: "me", status: ["finished", "abandoned"] }), refresh),
    ]);
    if (sections.some(Boolean)) return sections;
    return empty("You have no games yet.", h("a.button", PRIMARY, { href: "/new" }, "Start one"));
  }
  return following(load, signal);
}

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  const account = me();
  const play = h("a.button", { href: "/new" }, "Start a game");
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", "My games"),
      account && h("a.button", { href: playerPath(account) }, "My stats"),
    ),
    account ? await lists(signal) : needsSignIn("Sign in to see your games.", play),
  );
}
