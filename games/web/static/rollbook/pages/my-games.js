import { me } from "../api/session.js";
import { gameList } from "../table/game-list.js";
import { playerPath } from "../table/seats.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/states.js";

const SECTIONS = {
  "Your turn": { my_turn: true },
  "Their turn": { status: "active", my_turn: false },
  "Waiting for players": { status: "waiting" },
  Finished: { status: "finished" },
  Abandoned: { status: "abandoned", limit: 2 },
};

/** @type {import("../ui/router.js").Page} */
export async function page() {
  const sections = await Promise.all(
    Object.entries(SECTIONS).map(async ([title, filters]) => {
      const list = me() && (await gameList({ player: "me", ...filters }));
      return list && h("section.stack", h("h2", title), list);
    }),
  );
  const account = me();
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", "My games"),
      account && h("a.button", { href: playerPath(account.username) }, "My stats"),
    ),
    sections.some(Boolean)
      ? sections
      : empty("You have no games yet.", h("a.button", PRIMARY, { href: "/new" }, "Start one")),
  );
}
