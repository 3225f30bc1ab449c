// Where a player loses points from game to game, and the habits behind that.

import { needsSignIn } from "../account/gates.js";
import { get, withQuery } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { panels } from "../coach/insights.js";
import { filtered, variantId, variantsFor } from "../stats/filters.js";
import { playerName } from "../table/names.js";
import { PRIMARY, button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { visit as again } from "../ui/router.js";
import { empty } from "../ui/states.js";

const WAIT =
  "A game is reviewed a few seconds after its end, or once the computer has learnt its rules. " +
  "A game on house rules may wait until its replay is opened.";

/** @type {(mine: boolean, variant?: import("../stats/filters.js").Variant) => HTMLElement} */
function nothingYet(mine, variant) {
  const play = mine && h("a.button", PRIMARY, { href: "/new" }, "Start a game");
  const look = button("Look again", () => again());
  const none = mine ? "You have no reviewed game" : "This player has no reviewed public game";
  const of = variant ? ` of ${variant.name}` : "";
  return empty(`${none}${of} with a full card yet. ${WAIT}`, h("div.actions", play, look));
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  const name = visit.name === "me" ? "" : visit.name;
  const path = `/players/${encodeURIComponent(name || "me")}`;
  if (!name && !me()) {
    const play = h("a.button", { href: "/new" }, "Start a game");
    return h("div.page", h("h1", "My progress"), needsSignIn("Sign in to see yours.", play));
  }
  /** @type {[Api.Insights, Api.Profile | "", unknown]} */
  const [usual, profile] = await Promise.all([
    get(`${path}/insights`),
    name && get(path),
    rulesets(),
  ]).catch(reword({ not_found: `No player is called “${name}”.` }));
  const mine = !profile || profile.id === me()?.id;
  const known = await variantsFor(visit.query, usual.played);
  const played = usual.played.flatMap((each) => known.filter(({ id }) => id === variantId(each)));

  // The variant in the address stays on show even with no games, or another would pass for it.
  const asked = known.filter(({ id }) => id === visit.query.get("game"));
  const offered = [...played, ...asked.filter(({ id }) => !played.some((each) => each.id === id))];
  const practise = h("a.button", PRIMARY, "Practise");

  /** @param {import("../stats/filters.js").Variant} variant */
  async function load(variant) {
    const { id, ruleset, query } = variant;
    const insights = id === variantId(usual) ? usual : await get(`${path}/insights`, query);
    return insights.games ? panels(ruleset, insights, mine) : nothingYet(mine, variant);
  }

  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", profile && !mine ? `Progress of ${playerName(profile)}` : "My progress"),
      mine && played.length > 0 && practise,
    ),
    played.length
      ? filtered(visit, offered, (variant, game) => {
          practise.setAttribute("href", withQuery("/practice", { game: variant.id }));
          return { controls: select(game), load: () => load(variant) };
        })
      : nothingYet(mine),
  );
}
