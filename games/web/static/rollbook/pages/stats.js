// Show statistics over every public game on this server.

import { get } from "../api/http.js";
import { boxesPanel, dicePanel, scoresPanel } from "../stats/charts.js";
import { downloadsPanel } from "../stats/downloads.js";
import { filtered, variantsFor } from "../stats/filters.js";
import { periodsPanel } from "../stats/periods.js";
import { entry, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t, tx } from "../ui/language.js";
import { empty } from "../ui/states.js";

/** @type {import("../ui/controls.js").Choice[]} */
const GROUPINGS = [
  ["", tx("group by", "Nothing")],
  ["day", t("Day")],
  ["week", t("Week")],
  ["month", t("Month")],
];
const ABOUT = t(
  "The cards of accounts and guests in public games that have ended. Any one game’s dice can be checked from its replay.",
);

/** @type {(variant: import("../stats/filters.js").Variant, filters: Record<string, string>, period: string) => Promise<import("../ui/dom.js").Child>} */
async function panels(variant, filters, period) {
  const { player, from, to } = filters;
  if (from && to && from > to) return empty(t("“From” is after “To”. Change one of them."));
  const query = { ...variant.query, ...filters };
  const nobody = t("No player is called “{name}”.", { name: player });
  const refusals = {
    from: t("“From” is not a date."),
    to: t("“To” is not a date."),
    player: nobody,
  };
  // Check the filters with one request first, so that each panel does not report the same error.
  const { results } = await get("/stats/activity", query).catch(
    reword({ ...refusals, not_found: nobody }),
  );
  if (!results.length) return empty(t("No public game that has ended fits these filters."));
  return [
    period && periodsPanel(query, period),
    h(
      "div.pair",
      h("div.stack", dicePanel(variant, filters), scoresPanel(variant, filters)),
      h("div.stack", boxesPanel(variant, filters), downloadsPanel(query)),
    ),
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  const figures = filtered(visit, await variantsFor(visit.query), (variant, game, filter) => {
    const player = filter("player", t("Player"));
    const [from, to] = [filter("from", t("From (UTC day)")), filter("to", t("To (UTC day)"))];
    const period = filter("group_by", t("Group by"), GROUPINGS);
    const filters = { player: player.value, from: from.value, to: to.value };
    return {
      controls: [
        select(game),
        entry(player, { type: "search", placeholder: t("Everyone"), autocapitalize: "none" }),
        entry(from, { type: "date" }),
        entry(to, { type: "date" }),
        select(period),
      ],
      load: () => panels(variant, filters, period.value),
    };
  });
  return h(
    "div.page.stats",
    h("div.stack", h("h1", t("Dice and scores")), h("p.muted", ABOUT)),
    figures,
  );
}
