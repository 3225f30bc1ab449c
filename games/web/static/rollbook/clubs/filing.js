// Choose past games, sheets or contests of one's own, say who their names are, and file them.

import { give } from "../api/commands.js";
import { get, send, withQuery } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { personName } from "../sheets/columns.js";
import { seatName } from "../table/names.js";
import { PRIMARY, QUIET, button, checkbox, radios, select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { day, number } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, lengthInAddress } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { KINDS } from "./results.js";
import { selection } from "./selection.js";
import { isAdmin, keepsScore, memberChoice } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */
/** @typedef {{id: string, ruleset: string, at: string, who: string}} Past */

const FIRST = 20;
const MOST = 200;
/** The most that the API files in one request. */
const BATCH = 500;

/** @type {Record<string, {path: string, filters: import("../api/http.js").Query, read: (row: any) => Past}>} */
const SOURCES = {
  game: {
    path: "/games",
    filters: { player: "me", status: "finished" },
    read: (/** @type {Api.Game} */ game) => ({
      ...game,
      at: game.created_at,
      who: game.seats
        .map((seat) => `${seatName(game, seat)} ${number(seat.scorecard.total)}`)
        .join(" · "),
    }),
  },
  sheet: {
    path: "/sheets",
    filters: {},
    read: (/** @type {Api.Sheet} */ sheet) => ({
      ...sheet,
      at: sheet.played_at,
      who: sheet.players.map((each) => `${personName(each)} ${number(each.total)}`).join(" · "),
    }),
  },
  contest: {
    path: "/contests",
    filters: { hosting: true },
    read: (/** @type {Api.Contest} */ contest) => ({
      ...contest,
      at: contest.starts_at,
      who: contest.name,
    }),
  },
};

/** @type {(ids: string[]) => string[][]} */
const batches = (ids) =>
  Array.from({ length: Math.ceil(ids.length / BATCH) }, (_, at) =>
    ids.slice(at * BATCH, (at + 1) * BATCH),
  );

/** @type {(live: LiveClub, kind: string, ids: string[]) => Promise<string[]>} */
async function unknownNames(live, kind, ids) {
  const names = new Set();
  for (const batch of keepsScore(live.club) ? batches(ids) : []) {
    const body = { kind, ids: batch, dry_run: true };
    /** @type {Api.ResultBatch} */
    const report = await send("POST", live.path("/result-batches"), body);
    for (const { name, member } of report.names) if (!member) names.add(name);
  }
  return [...names];
}

/** @type {(live: LiveClub, kind: string, ids: string[], choices?: object) => Promise<void>} */
async function file(live, kind, ids, choices) {
  let [filed, skipped] = [0, 0];
  for (const batch of batches(ids)) {
    /** @type {Api.ResultBatch} */
    const report = await give(live.path("/result-batches"), { kind, ids: batch, ...choices });
    filed += report.filed;
    skipped += report.skipped;
  }
  selection.set(null);
  if (!live.signal.aborted) await go(live.link({ show: "results" }), { replace: true });
  // Translators: To file a result is to add it to a club, where it counts in the standings.
  toast(t("Filed: {filed}. Filed already, or removed by an admin: {skipped}.", { filed, skipped }));
}

/** @type {(live: LiveClub, kind: string, ids: string[]) => Promise<unknown>} */
async function askAndFile(live, kind, ids) {
  const unknown = await unknownNames(live, kind, ids);
  if (!unknown.length) return file(live, kind, ids);
  const members = (await live.getAll("/members")).map(memberChoice);
  /** @type {Map<string, string>} */
  const names = new Map();
  let addMembers = false;
  const pickers = unknown.map((name) =>
    select({
      label: name,
      choices: [["", t("Not a member")], ...members],
      value: "",
      pick: (id) => (id ? names.set(name, id) : names.delete(name)),
    }),
  );
  return dialog(t("Who are these?"), () =>
    form(
      t("File them"),
      () => file(live, kind, ids, { names: Object.fromEntries(names), add_members: addMembers }),
      h("p", t("These names match no member. Only members’ places count.")),
      pickers,
      isAdmin(live.club) &&
        checkbox(t("Add the rest to the club by name"), addMembers, (on) => (addMembers = on)),
    ),
  );
}

/** @param {LiveClub} live */
export async function filingView(live) {
  const { club } = live;
  if (!club.me) return empty(t("Join the club to file results with it."));
  const allowed = { sheet: keepsScore(club), game: true, contest: !me()?.is_guest };
  const kinds = Object.entries(allowed).flatMap(([kind, isAllowed]) => (isAllowed ? kind : []));
  const kind = kinds.find((each) => each === live.chosen("kind")) ?? kinds[0];
  const { path, filters, read } = SOURCES[kind];
  const shown = Math.min(lengthInAddress("rows", FIRST), MOST);
  const page = await get(path, { ...filters, limit: shown });
  /** @type {Past[]} */
  const past = page.results.map(read);
  const rulesets = await rulesetsNamed(past.map(({ ruleset }) => ruleset));
  const kept = selection.get();
  const chosen = new Set(kept?.club === club.id && kept.kind === kind ? kept.ids : []);
  const root = h("section.narrow", { "data-key": `${kind} ${shown}` });

  /** @type {(ids: string[], on: boolean) => void} */
  function choose(ids, on) {
    for (const id of ids) chosen[on ? "add" : "delete"](id);
    selection.set({ club: club.id, kind, ids: [...chosen] });
    draw();
  }

  /** @param {Past} one */
  function item({ id, ruleset, at, who }) {
    const about = h("small.muted", day(at), " · ", h("bdi", rulesets.get(ruleset)?.name));
    const label = [h("bdi", who), h("br"), about];
    return h(
      "li",
      checkbox(label, chosen.has(id), (on) => choose([id], on)),
    );
  }

  function draw() {
    const ids = past.map(({ id }) => id);
    const importing = withQuery("/import-sheets", { club: club.id });
    const fileChosen = () => askAndFile(live, kind, [...chosen]);
    redraw(
      root,
      h("h2", t("File past results")),
      radios({
        label: tx("kind of game", "What"),
        choices: kinds.map((each) => [each, KINDS[each].label]),
        value: kind,
        pick: (picked) => live.choose({ kind: picked, rows: "" }),
      }),
      h(
        "div.actions",
        past.length > 0 &&
          (chosen.size
            ? button(t("Choose none"), () => choose([...chosen], false), QUIET)
            : button(t("Choose all of these"), () => choose(ids, true), QUIET)),
        kind === "sheet" && h("a", { href: importing }, t("Import a spreadsheet")),
      ),
      past.length ? h("ul.club-list", past.map(item)) : empty(t("You have none of these yet.")),
      page.next && shown < MOST && button(t("Show more"), () => live.choose({ rows: 2 * shown })),
      button(t("File the chosen ({number})", { number: chosen.size }), fileChosen, PRIMARY, {
        class: "pinned",
        hidden: !chosen.size,
      }),
    );
  }

  draw();
  return root;
}
