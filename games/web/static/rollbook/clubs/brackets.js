// List a club's knock-outs.

import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { t } from "../ui/language.js";
import { lengthInAddress } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { bracketPath, isAdmin, memberName } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

const FIRST = 20;

/** @type {(live: LiveClub, brackets: Api.BracketSummary[]) => HTMLElement} */
export function bracketList({ code }, brackets) {
  const items = brackets.map(({ id, name, winner, created_at }) =>
    h(
      "li.spread",
      { "data-key": id },
      h("a", { href: bracketPath(id, { code }) }, h("strong", h("bdi", name))),
      h(
        "small.muted",
        winner ? t("🏆 Won by {name}", { name: memberName(winner) }) : ago(created_at),
      ),
    ),
  );
  return h("ul.club-list", items);
}

/** @param {LiveClub} live */
export async function bracketsView(live) {
  const shown = lengthInAddress("rows", FIRST);
  const { found, hasMore } = await live.first("/brackets", shown);
  const href = live.link({ show: "play", kind: "bracket" });
  const draw = isAdmin(live.club) && h("a.button", PRIMARY, { href }, t("New knock-out"));
  return h(
    "section.panel.stack",
    h("div.spread", h("h2", t("Knock-outs")), draw),
    found.length ? bracketList(live, found) : empty(t("This club has held no knock-out yet.")),
    hasMore && button(t("Show more"), () => live.choose({ rows: shown + FIRST })),
  );
}
