// The figures of every public game on this server.

import { rulesets } from "../api/rulesets.js";
import { boxesPanel, dicePanel, scoresPanel } from "../stats/charts.js";
import { filtered, variants } from "../stats/filters.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {import("../ui/router.js").Page} */
export async function page({ query }) {
  const figures = filtered(query, variants(await rulesets()), (variant, game) => ({
    controls: select(game),
    load: async () =>
      h("div.pair", h("div.stack", dicePanel(variant), scoresPanel(variant)), boxesPanel(variant)),
  }));
  const about = "Every public game, counted. Any one game’s dice can be checked from its replay.";
  return h("div.page", h("div.stack", h("h1", "Dice and scores"), h("p.muted", about)), figures);
}
