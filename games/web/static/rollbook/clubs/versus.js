// Show how two members have done against each other.

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { empty } from "../ui/states.js";
import { panel } from "../ui/tables.js";
import { resultList } from "./results.js";
import { coverage, coveragePickers } from "./standings.js";
import { memberChoice, named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

/** @type {(live: LiveClub, record: Api.ClubHeadToHead) => Promise<import("../ui/dom.js").Child>} */
async function headToHead(live, { member, opponent, games, wins, losses, ties, recent }) {
  if (!games) return empty(t("These two have not met yet."));
  /** @type {(label: import("../ui/dom.js").Child, figure: number) => HTMLElement} */
  const side = (label, figure) => h("div", h("dt", label), h("dd", number(figure)));
  return [
    h(
      "dl.head-to-head",
      side(named(member), wins),
      side(tx("drawn games", "Ties"), ties),
      side(named(opponent), losses),
    ),
    h("small.muted", t("How often each has finished above the other.")),
    await resultList(live, recent),
  ];
}

/** @param {LiveClub} live */
export async function versusView(live) {
  const [covered, ...lists] = await Promise.all([
    coverage(live),
    live.getAll("/members"),
    live.getAll("/members", { former: true }),
  ]);
  /** @type {Api.ClubMember[]} */
  const members = lists.flat();
  /** @param {string | undefined} wanted */
  const known = (wanted) => members.find(({ id }) => id === wanted)?.id ?? "";
  const first = known(live.chosen("member") || live.club.me?.id);
  const second = live.chosen("opponent") === first ? "" : known(live.chosen("opponent"));

  /** @type {(label: string, name: string, value: string, other: string) => HTMLElement} */
  const picker = (label, name, value, other) =>
    select({
      label,
      choices: [["", t("Choose…")], ...members.filter(({ id }) => id !== other).map(memberChoice)],
      value,
      pick: (id) => live.choose({ [name]: id }),
    });
  const route = `/members/${first}/versus/${second}`;
  return panel(
    t("Head to head"),
    h(
      "div.club-filters",
      picker(t("Member"), "member", first, second),
      picker(tx("opponent", "Against"), "opponent", second, first),
      coveragePickers(live, covered),
    ),
    first && second
      ? await headToHead(live, await live.get(route, covered.query))
      : empty(t("Choose two members.")),
  );
}
