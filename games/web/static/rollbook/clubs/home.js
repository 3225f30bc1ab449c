// Draw a club's home: its standings, recent results, records and members.

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { panel } from "../ui/tables.js";
import { bracketList } from "./brackets.js";
import { resultList } from "./results.js";
import { coverage, records, standings } from "./standings.js";
import { named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

const RECENT = 5;
const MEMBERS_SHOWN = 24;

/** @param {LiveClub} live */
async function recentResults(live) {
  const { found } = await live.first("/results", RECENT);
  const all = h("a", { href: live.link({ show: "results" }) }, t("All results"));
  return found.length > 0 && panel(t("Recent results"), await resultList(live, found), h("p", all));
}

/** @param {LiveClub} live */
async function members(live) {
  const { found } = await live.first("/members", MEMBERS_SHOWN);
  const names = found.map((member) => h("li.tag", named(member)));
  const all = t("All members ({number})", { number: live.club.member_count });
  const link = h("a", { href: live.link({ show: "members" }) }, all);
  return panel(t("Who is in it"), h("ul.actions", names), h("p", link));
}

/** @param {LiveClub} live */
async function knockOuts(live) {
  const { found } = await live.first("/brackets", RECENT, { status: "active" });
  return found.length > 0 && panel(t("Knock-outs under way"), bracketList(live, found));
}

/** @param {LiveClub} live */
export async function homeView(live) {
  const covered = await coverage(live);
  const [left, right] = await Promise.all([
    Promise.all([knockOuts(live), standings(live, covered)]),
    Promise.all([recentResults(live), records(live, covered), members(live)]),
  ]);
  return h("div.pair.level", h("div.stack", left), h("div.stack", right));
}
