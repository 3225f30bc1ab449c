// Show the front page: what waits for the player, and buttons that start a game in one click.

import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { todaysChallenge } from "../contests/daily.js";
import { following } from "../inbox/live.js";
import { heldForMe, invitations } from "../people/invitations.js";
import { sitDown } from "../play/sitting.js";
import { die, hand } from "../table/dice.js";
import { gameList, gamesWith } from "../table/game-list.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

/** @type {(ruleset: Api.Ruleset, ...rivals: Api.NewSeatRequest[]) => Promise<void>} */
async function start(ruleset, ...rivals) {
  const body = { ruleset: ruleset.id, seats: [{ kind: "me" }, ...rivals] };
  const game = await sitDown("/games", body);
  if (game) await go(`/games/${game.id}`);
}

/** @param {Api.Ruleset} ruleset */
function offer(ruleset) {
  const about = h("span.unseen", `: ${ruleset.name}`);
  const named = (/** @type {string} */ label) => [label, about.cloneNode(true)];
  return h(
    "li.panel.stack",
    h("div.spread", h("h3", ruleset.name), hand(ruleset, [1, 2, 3, 4, 5])),
    h("p.muted", ruleset.description),
    h(
      "div.actions",
      button(named(t("Solo")), () => start(ruleset)),
      button(named(t("Against a bot")), () => start(ruleset, { kind: "bot" })),
      h("a", { href: `/rules/${ruleset.id}` }, named(t("Rules"))),
    ),
  );
}

/** @param {AbortSignal} signal */
function waitingForMe(signal) {
  const turns = gameList(t("Your turn"), { parameter: "your-turn" });
  /** @param {() => unknown} refresh each section is left out while it is empty */
  const sections = (refresh) =>
    Promise.all([
      turns(gamesWith({ my_turn: true, order: "deadline" }), refresh),
      heldForMe().then(invitations),
    ]);
  return following(sections, signal);
}

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  // Everything loads before anything is shown, so that buttons do not move under a finger.
  const [all, waiting, today] = await Promise.all([
    rulesets(),
    me() && waitingForMe(signal),
    todaysChallenge(signal),
  ]);
  const [first] = all;
  const hero = h(
    "section.felt.hero",
    h(
      "div.scatter",
      [5, 2, 6, 3, 5].map((face) => h("span.tumble", die(first, face))),
    ),
    h("h1", t("Five dice, three rolls")),
    h(
      "p",
      t("Play alone, with friends or against a bot. Then see what was luck and what was you."),
    ),
    h(
      "div.actions",
      button(t("Play {ruleset}", { ruleset: first.name }), () => start(first), PRIMARY),
      h("a.button", { href: "/match" }, t("Find an opponent")),
      h("a.button", { href: "/new?online" }, t("Play with friends")),
      h("a.button", { href: "/keep-score" }, t("Keep score for real dice")),
    ),
  );
  return h(
    "div.page",
    waiting,
    hero,
    today,
    h(
      "section.stack",
      h("h2", t("Pick a game")),
      h("ul.pair", all.map(offer)),
      h("p", h("a", { href: "/house-rules" }, t("Make your own house rules"))),
    ),
  );
}
