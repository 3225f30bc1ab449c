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
import { t, tx } from "../ui/language.js";
import { empty } from "../ui/states.js";

/** The lists of games that have not ended, by their parameter in the address. */
const SECTIONS = {
  "your-turn": { title: t("Your turn"), first: Infinity },
  "their-turn": { title: t("Their turn"), first: 8 },
  waiting: { title: t("Waiting for players"), first: 8 },
  alone: { title: t("On your own, with no clock"), first: 4 },
  resigned: { title: t("Resigned, while others play on"), first: 4 },
};

/** @type {(game: Api.Game) => keyof SECTIONS} */
function sectionOf(game) {
  if (!game.turn) return "waiting";
  if (hasResigned(game)) return "resigned";
  if (!isOnline(game) && !game.turn_seconds) return "alone";
  return isMyTurn(game) ? "your-turn" : "their-turn";
}

/** @param {AbortSignal} signal */
function lists(signal) {
  const underWay = Object.entries(SECTIONS).map(([id, { title, first }]) => ({
    id,
    list: gameList(title, { parameter: id, first }),
  }));
  const ended = gameList(tx("games", "Ended"), { parameter: "ended" });

  /** @param {() => unknown} refresh */
  async function load(refresh) {
    /** @type {Api.Game[]} */
    const games = await getAll("/games", {
      player: "me",
      status: ["waiting", "active"],
      order: "deadline",
    });
    const [turns, ...others] = underWay.map(({ id, list }) =>
      list(
        () => games.filter((game) => game.seats.some(isMine) && sectionOf(game) === id),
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
    return empty(
      t("You have no games yet."),
      h("a.button", PRIMARY, { href: "/new" }, t("Start one")),
    );
  }
  return following(load, signal);
}

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  const account = me();
  const play = h("a.button", { href: "/new" }, t("Start a game"));
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", t("My games")),
      account && h("a.button", { href: playerPath(account) }, t("My stats")),
    ),
    account ? await lists(signal) : needsSignIn(t("Sign in to see your games."), play),
  );
}
