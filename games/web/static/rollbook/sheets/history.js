// Show who changed what on a score sheet, and undo the last change.

import { playerName } from "../table/names.js";
import { hand } from "../table/dice.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { dayAndTime } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { announce, toast } from "../ui/notices.js";
import { loading } from "../ui/states.js";
import { personName } from "./columns.js";
import { viewer } from "./device.js";
import { flush, takeBack } from "./outbox.js";
import { placeName } from "./words.js";

/** @import { LiveSheet } from "./live-sheet.js" */

const UNDOABLE = ["box_filled", "box_corrected", "box_cleared"];
/** @type {Record<string, string>} by the field that was edited */
const EDITS = {
  note: t("Changed the note"),
  played_at: t("Changed the date"),
  players: t("Changed the players"),
  codes: t("Changed the links"),
};
const UNDO_FAILURES = {
  unreachable: t(
    "That entry has been sent, so undoing it needs a connection. Tap its box to correct it.",
  ),
  stale_version: t("The sheet has just changed, so nothing was undone. Look, and try again."),
};

/** @type {(live: LiveSheet, event: Api.SheetEvent) => string} */
function describe({ sheet, ruleset }, { type, data }) {
  const { player, category, points, previous_points: previous } = data;
  const values = {
    place: player && category ? placeName(sheet, ruleset, player, category) : "",
    points: points ?? 0,
    previous: previous ?? 0,
  };
  /** @type {Record<string, string>} */
  const words = {
    sheet_created: t("Started the sheet"),
    sheet_imported: t("Imported the sheet"),
    // Translators: {place} is a player and a box, such as "Ann, Full house".
    box_filled: t("{place}: {points}", values),
    // Translators: {place} is a player and a box, such as "Ann, Full house". The others are points.
    box_corrected: t("{place}: {previous} corrected to {points}", values),
    box_cleared: t("{place}: {previous} cleared", values),
    change_undone:
      points === null
        ? t("{place}: undone, and empty", values)
        : t("{place}: undone, back to {points}", values),
    sheet_finished: t("Finished the sheet early"),
    sheet_reopened: t("Reopened the sheet"),
    sheet_edited: (data.fields ?? []).flatMap((field) => EDITS[field] ?? []).join(". "),
  };
  return words[type] || t("Changed the sheet");
}

/** @param {import("./device.js").Change} change */
const describeWaiting = ({ place, entry }) =>
  entry
    ? t("{place}: {points}", { place, points: entry.points })
    : t("{place}: cleared", { place });

/** @type {(live: LiveSheet, event: Api.SheetEvent) => string} */
function author({ sheet }, { by }) {
  if (!by) return t("The site’s staff");
  if (by.id === viewer()) return t("You");
  const player = sheet.players.find(({ account }) => account?.id === by.id);
  return player ? personName(player) : playerName(by);
}

/** @type {(live: LiveSheet, event: Api.SheetEvent) => string} */
const withAuthor = (live, event) =>
  // Translators: {change} is a line of a sheet's history. {author} is a name, "You" or "The site’s staff".
  t("{change}. By: {author}.", { change: describe(live, event), author: author(live, event) });

/** @param {string} change a line of the history */
const tellUndone = (change) => toast(t("You took back “{change}”.", { change }));

/** @param {Api.SheetEvent[]} events */
const undoneIn = (events) => new Set(events.map(({ data }) => data.undoes));

/**
 * Tell of a change as it arrives. One that replaces what was on the sheet is shown to everyone
 * but its maker, so that nothing is overwritten unnoticed.
 * @type {(live: LiveSheet, event: Api.SheetEvent) => void}
 */
export function tellOf(live, event) {
  const replaces = event.data.category && event.type !== "box_filled";
  (replaces && event.by?.id !== viewer() ? toast : announce)(withAuthor(live, event));
}

/** @param {LiveSheet} live */
export function showHistory(live) {
  async function list() {
    const events = await live.events();
    const undone = undoneIn(events);
    /** @param {Api.SheetEvent} event */
    const line = (event) =>
      h(
        "li",
        { "data-undone": undone.has(event.seq) },
        h("span", describe(live, event)),
        " ",
        event.data.dice && hand(live.ruleset, event.data.dice),
        h("small.muted", h("bdi", author(live, event)), " · ", dayAndTime(event.at)),
      );
    return h("ol.sheet-history", events.toReversed().map(line));
  }
  const waiting = live.waiting.map((change) =>
    h("li", describeWaiting(change), h("small.muted", t("You · waiting to be sent"))),
  );
  return dialog(tx("changes to a sheet", "History"), () => [
    waiting.length > 0 && h("ol.sheet-history", waiting.reverse()),
    loading(list),
  ]);
}

/** @param {LiveSheet} live */
async function undoOnServer(live) {
  const events = await live.events();
  const undone = undoneIn(events);
  const last = events.findLast(({ type, seq }) => UNDOABLE.includes(type) && !undone.has(seq));
  if (!last) return toast(t("There is nothing to undo."));
  const text = withAuthor(live, last);
  const question = { title: t("Undo somebody else’s change?"), text, yes: t("Undo it") };
  if (last.by?.id !== viewer() && !(await confirmed(question))) return;
  // The version makes sure that the change which is undone is the one that was named.
  await live.command("undo", { expected_version: events.at(-1)?.seq });
  tellUndone(describe(live, last));
}

/**
 * Undo the last change that waits on this device, or else the last one on the sheet.
 * @param {LiveSheet} live
 */
export async function undo(live) {
  if (live.connection.isOpen && !live.waiting.some(({ failed }) => failed)) await flush();
  const { waiting } = live;
  const undone = waiting.map(({ undoes }) => undoes);
  const last = waiting.findLast(({ key, undoes }) => !undoes && !undone.includes(key));
  if (!last) return undoOnServer(live).catch(reword(UNDO_FAILURES));
  takeBack(last);
  tellUndone(describeWaiting(last));
}
