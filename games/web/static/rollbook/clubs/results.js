// List the games, sheets and contests that are filed with a club.

import { withQuery } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { savedSheet } from "../sheets/device.js";
import { PRIMARY, QUIET, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { ago, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { lengthInAddress } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { place } from "../ui/tables.js";
import { isAdmin, named } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

const FIRST = 20;
const MORE = 50;
/** A contest can have hundreds of members in it. Its own page lists them all. */
const MOST_PLACES = 12;
/** @type {Record<string, {label: string, pages: string}>} */
export const KINDS = {
  game: { label: t("Online game"), pages: "/games" },
  sheet: { label: t("Real dice"), pages: "/sheets" },
  contest: { label: t("Contest"), pages: "/contests" },
};
/** @type {Record<string, string>} */
const STATUSES = { pending: tx("club’s result", "Under way"), void: t("Does not count") };

/** @type {(live: LiveClub, result: Api.ClubResult) => Promise<void>} */
async function remove(live, { id }) {
  const text = t(
    "It stops counting in this club. Its players keep it. Only an admin can file it again.",
  );
  if (await confirmed({ title: t("Remove this result?"), text, yes: t("Remove it") })) {
    await live.change("DELETE", `/results/${id}`);
  }
}

/**
 * @param {LiveClub} live
 * @param {Api.ClubResult[]} results
 * @param {{removable?: boolean}} [options]
 */
export async function resultList(live, results, { removable = false } = {}) {
  const rulesets = await rulesetsNamed(results.map(({ ruleset }) => ruleset));

  /** @param {Api.ClubResult} result */
  function item(result) {
    const { id, kind, status, name, code, visible, played_at, places } = result;
    const title = h("strong", h("bdi", name ?? rulesets.get(result.ruleset)?.name));
    const href = withQuery(`${KINDS[kind]?.pages}/${id}`, { code });
    // A club does not open a sheet to its members, but this device may have had its link.
    const opens = KINDS[kind] && (visible || savedSheet(id));
    const lines = places
      .slice(0, MOST_PLACES)
      .map(({ member, rank, total }) =>
        h("li.row", place(rank), named(member), h("strong", number(total))),
      );
    return h(
      "li.stack",
      { "data-key": id },
      h(
        "div.spread",
        opens ? h("a", { href }, title) : title,
        h("small.muted", KINDS[kind]?.label, " · ", ago(played_at)),
      ),
      h("ol.places", lines),
      !opens &&
        kind === "sheet" &&
        status === "pending" &&
        h("small.muted", t("To watch or join in, ask whoever keeps the score for its QR code.")),
      h(
        "div.spread",
        STATUSES[status] && h("span.tag", { "data-hot": status === "pending" }, STATUSES[status]),
        removable && button(t("Remove…"), () => remove(live, result), QUIET),
      ),
    );
  }
  return h("ul.club-list", results.map(item));
}

/** @param {LiveClub} live */
export async function resultsView(live) {
  const shown = lengthInAddress("rows", FIRST);
  const { found, hasMore } = await live.first("/results", shown);
  const file = h(
    "a.button",
    PRIMARY,
    { href: live.link({ show: "file" }) },
    t("File past results"),
  );
  return h(
    "section.panel.stack",
    h("div.spread", h("h2", t("Results")), live.club.me && file),
    found.length
      ? await resultList(live, found, { removable: isAdmin(live.club) })
      : empty(t("Nothing has been filed with this club yet.")),
    hasMore && button(t("Show more"), () => live.choose({ rows: shown + MORE })),
  );
}
