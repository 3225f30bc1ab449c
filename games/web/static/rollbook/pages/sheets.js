// List the visitor's score sheets, with all-time figures. Without a network, list the device's.

import { SIGN_UP_IS_CLOSED } from "../account/closed-site.js";
import { ApiError, get } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { allTime } from "../sheets/all-time.js";
import { personName } from "../sheets/columns.js";
import { savedSheets, unsent } from "../sheets/device.js";
import { outcome, sheetPath } from "../sheets/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { download } from "../ui/sharing.js";
import { empty, fill } from "../ui/states.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Saved } from "../sheets/device.js" */

const PAGE = 12;
const ABOUT = SIGN_UP_IS_CLOSED
  ? t("Keep score for a game with real dice.")
  : t("Keep score for a game with real dice. It needs no sign-up.");

/** @type {(sheet: Api.Sheet, ruleset?: Api.Ruleset, code?: string | null) => HTMLElement} */
function card(sheet, ruleset, code) {
  const isOpen = sheet.status === "open";
  const totals = sheet.players.map((player, index) => [
    index > 0 && " · ",
    h("bdi", personName(player)),
    ` ${number(player.total)}`,
  ]);
  return h(
    "li",
    h(
      "a.panel",
      { href: sheetPath(sheet.id, code) },
      h("p.spread", h("strong", h("bdi", ruleset?.name)), h("span.muted", day(sheet.played_at))),
      h("p", totals),
      h(
        "p.actions",
        h(
          "span.tag",
          { "data-hot": isOpen },
          isOpen ? tx("score sheets", "Being played") : outcome(sheet),
        ),
        unsent(sheet.id).length > 0 &&
          h("span.tag", { "data-hot": true }, t("Entries not sent yet")),
      ),
    ),
  );
}

/** @type {(title: string, saved: Saved[]) => Child} */
function onDevice(title, saved) {
  const cards = saved.map(({ sheet, ruleset, code }) => card(sheet, ruleset, code));
  return cards.length > 0 && h("section.stack", h("h2", title), h("ul.games", cards));
}

/** @type {(title: string, page: {results: Api.Sheet[], next: string | null}) => Promise<Child>} */
async function listing(title, page) {
  /** @type {Map<string, Api.Ruleset>} */
  const known = new Map();
  /** @param {Api.Sheet[]} sheets */
  async function prepare(sheets) {
    const found = await rulesetsNamed(sheets.map(({ ruleset }) => ruleset));
    for (const [id, ruleset] of found) known.set(id, ruleset);
  }
  await prepare(page.results);
  const list = h("ul.games");
  const more = fill(list, page, (sheet) => card(sheet, known.get(sheet.ruleset)), prepare);
  return page.results.length > 0 && h("section.stack", h("h2", title), list, more);
}

/** @type {(ruleset: string | null) => Promise<Child[]>} */
async function mySheets(ruleset) {
  const [open, finished] = await Promise.all(
    ["open", "finished"].map((status) => get("/sheets", { status, limit: PAGE })),
  );
  const recent = finished.results.map((/** @type {Api.Sheet} */ sheet) => sheet.ruleset);
  return Promise.all([
    listing(tx("score sheets", "Being played"), open),
    allTime(ruleset, recent),
    listing(tx("score sheets", "Finished"), finished),
  ]);
}

/** @param {Saved} saved */
const isOthers = ({ sheet: { owner, players } }) =>
  ![owner, ...players.map(({ account }) => account)].some((each) => each && each.id === me()?.id);

/** @type {(ruleset: string | null) => Promise<Child[]>} */
async function sections(ruleset) {
  try {
    const [open, ...rest] = me() ? await mySheets(ruleset) : [];
    return [open, onDevice(t("Opened by a link"), savedSheets().filter(isOthers)), ...rest];
  } catch (error) {
    if (!(error instanceof ApiError && error.transient && savedSheets().length)) throw error;
    const note = t(
      "The server cannot be reached. The sheets on this device can still be filled in.",
    );
    return [h("p.place", note), onDevice(t("On this device"), savedSheets())];
  }
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query }) {
  const shown = await sections(query.get("ruleset"));
  return h(
    "div.page",
    h("h1", t("Score sheets")),
    h(
      "div.actions",
      h("a.button", PRIMARY, { href: "/keep-score" }, t("Keep score")),
      h("a.button", { href: "/import-sheets" }, t("Import")),
      me() && button(t("Download"), () => download("/me/sheets.csv", "sheets.csv")),
      h("a.button", { href: "/blank-sheet" }, t("Blank sheet")),
    ),
    shown.some(Boolean) ? shown : empty(ABOUT),
  );
}
