// Show a ruleset's rules and legend. For house rules this is also the page that is shared.

import { withQuery } from "../api/http.js";
import { fetchRuleset, isOwner, rulesets } from "../api/rulesets.js";
import { perfectPlay } from "../coach/perfect-play.js";
import { editorPath, isCopyable } from "../house-rules/origins.js";
import { ownersActions } from "../house-rules/owning.js";
import { reportRuleset } from "../people/report.js";
import { howToPlay, legend } from "../table/legend.js";
import { playerLink } from "../table/seats.js";
import { rulesPath } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tr, tx } from "../ui/language.js";
import { copyLink } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";

const RETIRED = t("These rules are retired, so no new game can use them. You can still copy them.");

/** @type {(all: Api.Ruleset[], shown: Api.Ruleset) => HTMLElement} */
function tabs(all, shown) {
  const links = all.map((each) => {
    const current = { "aria-current": each.id === shown.id && "page" };
    return h("a.button", { href: rulesPath(each) }, current, h("bdi", each.name));
  });
  const more = h("a", { href: "/house-rules" }, t("House rules"));
  return h("nav.actions", { "aria-label": t("Rulesets") }, links, more);
}

/** @param {Api.Ruleset} ruleset */
const introduction = ({ owner, description, retired }) =>
  h(
    "div.stack",
    owner && h("p.muted.row", tr("House rules by {name}", { name: playerLink(owner, "") })),
    description && h("p", { dir: "auto" }, description),
    retired && h("p.place", RETIRED),
  );

/** @param {Api.Ruleset} ruleset */
function actions(ruleset) {
  const { id, listed, retired } = ruleset;
  return h(
    "div.actions",
    !listed && button(t("Copy link"), () => copyLink(location.origin + rulesPath(ruleset))),
    isCopyable(ruleset) &&
      h("a.button", { href: editorPath({ from: id }) }, t("Make my own version")),
    isOwner(ruleset) ? ownersActions(ruleset) : reportRuleset(ruleset),
    !listed && h("a", { href: withQuery("/leaderboards", { game: id }) }, t("Leaderboard")),
    !retired && h("a", { href: withQuery("/host", { ruleset: id }) }, t("Host a contest")),
    !retired && h("a", { href: withQuery("/keep-score", { ruleset: id }) }, t("Use real dice")),
  );
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name, signal }) {
  const all = await rulesets();
  const ruleset = await fetchRuleset(name || all[0].id);
  const title = h("bdi", ruleset.name);
  const play = h(
    "a.button",
    PRIMARY,
    { href: `/new?ruleset=${ruleset.id}` },
    tx("start a game", "Play"),
  );
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", ruleset.listed ? tr("{name} rules", { name: title }) : title),
      !ruleset.retired && play,
    ),
    ruleset.listed && tabs(all, ruleset),
    introduction(ruleset),
    actions(ruleset),
    perfectPlay(ruleset, signal),
    panel(t("How to play"), howToPlay(ruleset)),
    panel(tx("key to the boxes", "Legend"), legend(ruleset)),
  );
}
