// A game with seats still open.

import { give, sitDown } from "../api/commands.js";
import { me } from "../api/session.js";
import { badge } from "../table/seats.js";
import { gameLink, isMine, playerName, seatName, terms } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { go } from "../ui/router.js";
import { copyLink, linkField } from "../ui/sharing.js";

/** @import { LiveGame } from "./live-game.js" */

/**
 * @param {LiveGame} live
 * @param {Api.Ruleset} ruleset
 * @returns {() => HTMLElement} draws it as the game now stands
 */
export function waitingRoom(live, ruleset) {
  let initials = "";

  async function join() {
    const body = { initials: initials.trim() || null };
    live.accept(await sitDown({ path: live.path("join"), body }));
  }

  async function leave() {
    await give({ path: live.path("leave") });
    go("/lobby");
  }

  const start = async () => live.accept(await give({ path: live.path("start") }));

  function invitation() {
    const link = gameLink(live.game, live.code);
    const hosting = live.game.creator.id === me()?.id;
    return [
      linkField("Invitation link", link),
      h(
        "div.actions",
        button("Copy link", () => copyLink(link), PRIMARY),
        hosting && button("Start without the others", start),
        button(hosting ? "Cancel the game" : "Leave", leave),
      ),
    ];
  }

  function seatOffer() {
    const free = live.game.seats.find(
      ({ kind, account }) => kind === "open" && (!account || account.id === me()?.id),
    );
    if (!free) return h("p.muted", "The open seats are held for others. You can stay and watch.");
    const input = h("input.initials", {
      value: initials,
      placeholder: free.initials,
      oninput: (event) => (initials = event.target.value),
    });
    return h(
      "form.actions",
      { onsubmit: (event) => event.preventDefault() },
      h("label.field", "Your initials", input),
      button("Take a seat", join, PRIMARY, { type: "submit" }),
    );
  }

  return () => {
    const { game } = live;
    return h(
      "div.narrow",
      h("h1", `${ruleset.name}: waiting for players`),
      h("p.muted", capitalised([...terms(game), "starts when every seat is taken"].join(" · "))),
      h("ul.panel.roster", game.seats.map(rosterLine)),
      game.seats.some(isMine) ? invitation() : seatOffer(),
    );
  };
}

/** @param {Api.Seat} seat */
function rosterLine(seat) {
  const open = seat.kind === "open";
  const name = open && seat.account ? `Held for ${playerName(seat.account)}` : seatName(seat);
  const tag = h("span.tag", { "data-hot": open }, open ? "Waiting" : "Ready");
  return h("li.spread", h("span.row", badge(seat), name), tag);
}
