// Import old score sheets from a spreadsheet, after a preview of what the server has read.

import { needsSignIn } from "../account/gates.js";
import { signUpButton } from "../account/returning.js";
import { randomText } from "../api/commands.js";
import { ApiError, send, withQuery } from "../api/http.js";
import { isSignedUp, me } from "../api/session.js";
import { offerToFile } from "../clubs/selection.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, button, radios } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { calendarDay, listed, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, updateQuery } from "../ui/router.js";
import { empty, loading } from "../ui/states.js";
import { panel } from "../ui/tables.js";

/** @import { Child } from "../ui/dom.js" */

const MOST_BYTES = 2 * 1024 * 1024;
/** A large file takes longer to send and read than an ordinary request may. */
const TIMEOUT_MS = 120_000;
const TOO_LARGE = t("That file is over 2 MB. Split it, and import the parts one by one.");
const NEEDS_ACCOUNT = t("Importing is for players who have signed up.");

/** @param {Api.Ruleset} ruleset */
const layout = ({ categories }) =>
  h(
    "p.muted",
    // Translators: The three columns in the first quotes, and “game”, are headings that the import reads.
    t(
      "Use a CSV or Excel (.xlsx) file with a row for each player of each game. Its columns are “date”, “player”, and either “total” or the boxes: {boxes}. A “game” column tells one day’s games apart.",
      { boxes: listed(categories.map(({ label }) => label)) },
    ),
  );

/** @param {Api.FieldError[]} faults */
const faultList = (faults) =>
  panel(
    t("Nothing was imported"),
    h("p", { role: "alert" }, t("Correct the file, and choose it again.")),
    h(
      "ul.sheet-history",
      faults.map(({ detail }) => h("li", detail)),
    ),
  );

/** @type {(report: Api.SheetImport, confirm: () => Promise<void>) => HTMLElement} */
function preview({ sheets, skipped, ignored_columns, preview: games }, confirm) {
  const lines = games.map(({ date, players, skipped }) =>
    h(
      "li",
      h("small.muted", calendarDay(date), skipped && [" · ", tx("imported game", "here already")]),
      players.map(({ name, total }, index) => [
        index > 0 && " · ",
        h("bdi", name),
        ` ${number(total)}`,
      ]),
    ),
  );
  return panel(
    t("Preview"),
    h(
      "p",
      { role: "status" },
      t("New games: {games}. Here already: {skipped}.", {
        games: sheets,
        skipped,
      }),
    ),
    ignored_columns.length > 0 &&
      h("p.place", t("Columns left out: {columns}.", { columns: listed(ignored_columns) })),
    sheets > 0 && button(t("Import the new games"), confirm, PRIMARY),
    h("ol.sheet-history", lines),
    lines.length < sheets + skipped && h("p.muted", t("These are the first games of the file.")),
  );
}

/** @type {(offer: import("../table/ruleset-picker.js").Offer, signal: AbortSignal) => Child} */
function importer(offer, signal) {
  const [rules, dates, result] = [h("div.stack"), h("div.stack"), h("div.stack")];
  const help = h("div");
  /** @type {Blob | null} */
  let file = null;
  let dayFirst = "";

  /** @type {(dryRun: boolean, headers?: Record<string, string>) => Promise<Api.SheetImport>} */
  function upload(dryRun, headers) {
    const query = { ruleset: offer.chosen.id, day_first: dayFirst, dry_run: dryRun };
    const options = { headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return send("POST", withQuery("/sheet-imports", query), file ?? undefined, options);
  }

  /** @param {string} key the same for each try, so that a lost answer's `sheet_ids` come again */
  async function confirm(key) {
    const { sheets, sheet_ids } = await upload(false, { "Idempotency-Key": key });
    const club = new URLSearchParams(location.search).get("club");
    const next = club
      ? offerToFile(club, "sheet", sheet_ids)
      : withQuery("/sheets", { ruleset: offer.chosen.id });
    if (!signal.aborted) await go(next);
    toast(t("Games imported: {games}.", { games: sheets }));
  }

  function askAboutDates() {
    /** @type {import("../ui/controls.js").Choice[]} */
    const choices = [
      ["true", tx("the date 3/4, day first", "3 April")],
      ["false", tx("the date 3/4, month first", "March 4")],
    ];
    const pick = (/** @type {string} */ value) => ((dayFirst = value), check());
    redraw(dates, radios({ label: t("In this file, 3/4 means"), choices, value: dayFirst, pick }));
  }

  async function dryRun() {
    try {
      const key = randomText();
      return preview(await upload(true), () => confirm(key));
    } catch (error) {
      if (!(error instanceof ApiError && error.errors.length)) throw error;
      const others = error.errors.filter(({ code }) => code !== "ambiguous_date");
      if (others.length < error.errors.length) askAboutDates();
      if (others.length) return faultList(others);
      return h(
        "p.place",
        { role: "status" },
        t("The dates can be read in two ways. Choose one above."),
      );
    }
  }

  const check = () => file && result.replaceChildren(loading(dryRun));

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const picked = target.files?.[0];
    [file, dayFirst] = [null, ""];
    dates.replaceChildren();
    result.replaceChildren();
    if (!picked) return;
    target.scrollIntoView({ block: "start" });
    if (picked.size > MOST_BYTES) return result.append(h("p.error", { role: "alert" }, TOO_LARGE));
    // This is a copy, so that what is imported is what was previewed even if the file changes.
    file = new Blob([await picked.arrayBuffer()]);
    check();
  }

  function drawRules() {
    /** @param {Api.Ruleset} chosen */
    function pick(chosen) {
      offer.chosen = chosen;
      updateQuery({ ruleset: chosen.id });
      drawRules();
      check();
    }
    redraw(rules, rulesetPicker(offer, pick));
    redraw(help, layout(offer.chosen));
  }

  drawRules();
  // A browser reports no change when the same file is chosen again, unless the field is emptied.
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange });
  input.addEventListener("click", () => Reflect.set(input, "value", ""));
  return [
    rules,
    h("label.stack.file-picker", h("strong", tx("to upload", "File")), input),
    dates,
    result,
    help,
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const title = h("h1", t("Import old sheets"));
  if (isSignedUp()) {
    return h("div.narrow", title, importer(await rulesetsToPlay(query.get("ruleset")), signal));
  }
  const signUp = signUpButton();
  return h(
    "div.narrow",
    title,
    me() ? empty(NEEDS_ACCOUNT, signUp) : needsSignIn(NEEDS_ACCOUNT, signUp),
  );
}
