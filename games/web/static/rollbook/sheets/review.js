// Show what each player's decisions cost, for the entries that have dice.

import { get } from "../api/http.js";
import { verdict } from "../replay/review.js";
import { hand } from "../table/dice.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { tenths } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { empty, loading } from "../ui/states.js";
import { figures, row } from "../ui/tables.js";
import { nameOf } from "./columns.js";

/** @import { LiveSheet } from "./live-sheet.js" */

const NO_DICE = t("No entry has dice yet. Enter a turn with “Dice”, and it is reviewed here.");
const SCOPE = t(
  "Points lost are against the best play for points. Only turns entered with dice are reviewed, and their keeps only if every roll was entered.",
);

/** @type {(live: LiveSheet, review: Api.SheetPlayerReview) => import("../ui/dom.js").Child} */
function slips({ sheet, ruleset }, { number, decisions }) {
  const items = decisions
    .filter(({ grade }) => grade !== "best")
    .sort((a, b) => b.points_lost - a.points_lost)
    .map((decision) =>
      h(
        "li",
        h("p.spread", t("Round {round}", { round: decision.round }), hand(ruleset, decision.dice)),
        h("p", verdict(ruleset, decision)),
      ),
    );
  return h(
    "section.slips",
    h("h3", h("bdi", nameOf(sheet, number))),
    items.length ? h("ol.sheet-history", items) : h("p.muted", t("Every decision was the best.")),
  );
}

/** @param {LiveSheet} live */
async function review(live) {
  /** @type {Api.SheetReview} */
  const { players } = await get(live.path("/review"));
  const reviewed = players.filter(({ turns_reviewed }) => turns_reviewed);
  if (!reviewed.length) return empty(NO_DICE);
  const rows = reviewed.map(({ number, turns_reviewed, points_lost }) =>
    row([nameOf(live.sheet, number), turns_reviewed, tenths(points_lost)]),
  );
  return [
    figures(
      t("What the decisions cost"),
      [t("Player"), t("Turns"), t("Points lost")],
      h("tbody", rows),
    ),
    h("small.muted", SCOPE),
    reviewed.map((each) => slips(live, each)),
  ];
}

/** @param {LiveSheet} live */
export const showReview = (live) =>
  dialog(tx("analysis of decisions", "Review"), () => loading(() => review(live)));
