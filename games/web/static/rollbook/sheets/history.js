// Show who changed what on a score sheet, and undo the last change.

import { playerName } from "../table/names.js";
import { hand } from "../table/dice.js";
import { boxName } from "../table/words.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { listed } from "../ui/format.js";
import { announce, toast } from "../ui/notices.js";
import { loading } from "../ui/states.js";
import { nameOf } from "./columns.js";
import { viewer } from "./device.js";
import { flush, takeBack } from "./outbox.js";

/** @import { LiveSheet } from "./live-sheet.js" */

const UNDOABLE = ["box_filled", "box_corrected", "box_cleared"];
/** @type {Record<string, string>} */
const FIELDS = {
  note: "the note",
  played_at: "the date",
  players: "the players",
  codes: "the links",
};
const UNDO_FAILURES = {
  unreachable:
    "That entry has been sent, so undoing it needs a connection. Tap its box to correct it.",
  stale_version: "The sheet has just changed, so nothing was undone. Look, and try again.",
};

/** @type {(live: LiveSheet, event: Api.SheetEvent) => string} */
function describe({ sheet, ruleset }, { type, data }) {
  const { player, category, points, previous_points: previous } = data;
  const place = player && category && `${nameOf(sheet, player)}, ${boxName(ruleset, category)}`;
  const edited = listed((data.fields ?? []).map((field) => FIELDS[field] ?? field));
  /** @type {Record<string, string>} */
  const words = {
    sheet_created: "Started the sheet",
    sheet_imported: "Imported the sheet",
    box_filled: `${place}: ${points}`,
    box_corrected: `${place}: ${previous} corrected to ${points}`,
    box_cleared: `${place}: ${previous} cleared`,
    change_undone:
      points === null ? `${place}: undone, and empty` : `${place}: undone, back to ${points}`,
    sheet_finished: "Finished the sheet early",
    sheet_reopened: "Reopened the sheet",
    sheet_edited: `Changed ${edited}`,
  };
  return words[type] ?? "Changed the sheet";
}

/** @type {(live: LiveSheet, event: Api.SheetEvent) => string} */
function author({ sheet }, { by }) {
  if (!by) return "The site’s staff";
  if (by.id === viewer()) return "You";
  return sheet.players.find(({ account }) => account?.id === by.id)?.name ?? playerName(by);
}

/** @param {Api.SheetEvent[]} events */
const undoneIn = (events) => new Set(events.map(({ data }) => data.undoes));

/**
 * Tell of a change as it arrives. One that replaces what was on the sheet is shown to everyone
 * but its maker, so that nothing is overwritten unnoticed.
 * @type {(live: LiveSheet, event: Api.SheetEvent) => void}
 */
export function tellOf(live, event) {
  const replaces = event.data.category && event.type !== "box_filled";
  const words = `${describe(live, event)}. By: ${author(live, event)}.`;
  (replaces && event.by?.id !== viewer() ? toast : announce)(words);
}

/** @param {LiveSheet} live */
export function showHistory(live) {
  async function list() {
    const events = await live.events();
    const undone = undoneIn(events);
    const lines = events.toReversed().map((event) => {
      const time = new Date(event.at).toLocaleString(undefined, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return h(
        "li",
        { "data-undone": undone.has(event.seq) },
        h("span", describe(live, event)),
        " ",
        event.data.dice && hand(live.ruleset, event.data.dice),
        h("small.muted", h("bdi", author(live, event)), ` · ${time}`),
      );
    });
    return h("ol.sheet-history", lines);
  }
  const waiting = live.waiting.map(({ place, entry }) =>
    h(
      "li",
      `${place}: ${entry?.points ?? "cleared"}`,
      h("small.muted", "You · waiting to be sent"),
    ),
  );
  return dialog("History", () => [
    waiting.length > 0 && h("ol.sheet-history", waiting.reverse()),
    loading(list),
  ]);
}

/** @param {LiveSheet} live */
async function undoOnServer(live) {
  const events = await live.events();
  const undone = undoneIn(events);
  const last = events.findLast(({ type, seq }) => UNDOABLE.includes(type) && !undone.has(seq));
  if (!last) return toast("There is nothing to undo.");
  const text = `${describe(live, last)}. By: ${author(live, last)}.`;
  const question = { title: "Undo somebody else’s change?", text, yes: "Undo it" };
  if (last.by?.id !== viewer() && !(await confirmed(question))) return;
  // The version makes sure that the change which is undone is the one that was named.
  await live.command("undo", { expected_version: events.at(-1)?.seq });
  toast(`Undone. ${describe(live, last)}.`);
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
  toast(`Undone. ${last.place}: ${last.entry?.points ?? "cleared"}.`);
}
