import { needsSignIn } from "../account/gates.js";
import { signUpButton } from "../account/returning.js";
import { getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { serially } from "../api/time.js";
import { following, watchNotices } from "../inbox/live.js";
import { roster } from "../people/relations.js";
import { MOST_FOUND, NAME_INPUT, afterTyping, playersNamed, tidyName } from "../people/search.js";
import { playerName } from "../table/names.js";
import { playerPath } from "../table/seats.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { alphabetically } from "../ui/format.js";
import { t } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { setQuery } from "../ui/router.js";
import { copyLink } from "../ui/sharing.js";
import { empty, failure } from "../ui/states.js";

/** @param {string} typed */
async function results(typed) {
  const found = await playersNamed(typed);
  if (!found.length) {
    const none = t(
      "Nobody else’s name has a word that starts with “{typed}”. To add a guest, open their page.",
      { typed },
    );
    announce(none);
    return empty(none);
  }
  const people = found.map((player) => ({ player, state: player.relation }));
  const more =
    found.length === MOST_FOUND && h("p.muted", t("Type more of the name to see others."));
  return [roster(t("Players found"), people), more];
}

/** @type {(typed: string, signal: AbortSignal) => HTMLElement[]} */
function search(typed, signal) {
  const found = h("div.stack");
  /** @type {() => Promise<void>} */
  const look = serially(async () => {
    if (signal.aborted) return;
    setQuery({ q: typed });
    redraw(found, typed ? await results(typed).catch((error) => failure(error, look)) : null);
  });
  const soon = afterTyping(look);
  const input = h("input", NAME_INPUT, {
    type: "search",
    value: typed,
    oninput: (event) => ((typed = tidyName(event.target.value)), soon()),
  });
  watchNotices(look, signal);
  look();
  return [h("label.field", h("span", t("Find a player by name")), input), found];
}

async function lists() {
  /** @type {[Api.Friend[], Api.Block[]]} */
  const [all, blocks] = await Promise.all([getAll("/me/friends"), getAll("/me/blocks")]);
  all.sort((a, b) => alphabetically(playerName(a.player), playerName(b.player)));
  all.sort((a, b) => Number(b.online) - Number(a.online));
  const those = (/** @type {string} */ wanted) => all.filter(({ state }) => state === wanted);
  return [
    roster(t("Friend requests"), those("received")),
    roster(t("Your friends"), those("friend")) ||
      empty(t("No friends here yet. Find one by name, or send them the link to your page.")),
    // Translators: A heading over the friend requests that the player has sent.
    roster(t("Asked by you"), those("sent")),
    roster(
      // Translators: A heading over the players who are blocked.
      t("Blocked"),
      blocks.map(({ player }) => ({ player, state: "blocked" })),
    ),
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const account = me();
  if (!account) {
    const why = t("Sign in to find your friends, and challenge them.");
    return h("div.narrow", h("h1", t("Friends")), needsSignIn(why, signUpButton()));
  }
  const people = await following(lists, signal);
  return h(
    "div.narrow",
    h("h1", t("Friends")),
    search(tidyName(query.get("q") ?? ""), signal),
    people,
    h(
      "div.actions",
      button(t("Copy my link"), () => copyLink(location.origin + playerPath(account))),
      h("a.button", { href: "/leaderboards?among=friends" }, t("Compare scores")),
    ),
  );
}
