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
import { t, tx } from "../ui/language.js";
import { visit as again } from "../ui/router.js";
import { empty } from "../ui/states.js";

const WAIT = t(
  "A game is reviewed a few seconds after its end, or once the computer has learnt its rules. A game on house rules may wait until its replay is opened.",
);

/** @type {(mine: boolean, rules?: string) => string} */
function noGames(mine, rules) {
  if (!rules) {
    return mine
      ? t("You have no reviewed game with a full card yet.")
      : t("This player has no reviewed public game with a full card yet.");
  }
  return mine
    ? t("You have no reviewed game of {rules} with a full card yet.", { rules })
    : t("This player has no reviewed public game of {rules} with a full card yet.", { rules });
}

/** @type {(mine: boolean, variant?: import("../stats/filters.js").Variant) => HTMLElement} */
function nothingYet(mine, variant) {
  const play = mine && h("a.button", PRIMARY, { href: "/new" }, t("Start a game"));
  const look = button(t("Look again"), () => again());
  return empty(`${noGames(mine, variant?.name)} ${WAIT}`, h("div.actions", play, look));
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  const name = visit.name === "me" ? "" : visit.name;
  const path = `/players/${encodeURIComponent(name || "me")}`;
  if (!name && !me()) {
    const play = h("a.button", { href: "/new" }, t("Start a game"));
    return h("div.page", h("h1", t("My progress")), needsSignIn(t("Sign in to see yours."), play));
  }
  /** @type {[Api.Insights, Api.Profile | "", unknown]} */
  const [usual, profile] = await Promise.all([
    get(`${path}/insights`),
    name && get(path),
    rulesets(),
  ]).catch(reword({ not_found: t("No player is called “{name}”.", { name }) }));
  const mine = !profile || profile.id === me()?.id;
  const known = await variantsFor(visit.query, usual.played);
  const played = usual.played.flatMap((each) => known.filter(({ id }) => id === variantId(each)));

  // The variant in the address stays on show even with no games, or another would pass for it.
  const asked = known.filter(({ id }) => id === visit.query.get("game"));
  const offered = [...played, ...asked.filter(({ id }) => !played.some((each) => each.id === id))];
  const practise = h("a.button", PRIMARY, tx("button", "Practise"));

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
      h(
        "h1",
        profile && !mine
          ? t("Progress of {name}", { name: playerName(profile) })
          : t("My progress"),
      ),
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
