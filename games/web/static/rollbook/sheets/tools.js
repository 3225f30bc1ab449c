// The buttons under a score sheet.

import { give } from "../api/commands.js";
import { ApiError, send } from "../api/http.js";
import { reportSheet } from "../people/report.js";
import { legend } from "../table/legend.js";
import { rulesLink } from "../table/words.js";
import { DANGER, PRIMARY, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { endedEarly } from "./columns.js";
import { dropChanges, dropSheet, unsent } from "./device.js";
import { editSheet } from "./editing.js";
import { showHistory } from "./history.js";
import { chooseColumn, invite } from "./inviting.js";
import { linkable, peopleOn } from "./people.js";
import { showReview } from "./review.js";
import { sheetPath } from "./words.js";

/** @import { LiveSheet } from "./live-sheet.js" */

/** @param {LiveSheet} live */
async function finish(live) {
  const text = "The totals so far decide who wins. You can reopen the sheet later.";
  const question = { title: "Finish with boxes still open?", text, yes: "Finish" };
  if ((await confirmed(question)) && (await live.becomeWriter())) await live.command("finish");
}

/** @param {LiveSheet} live a sheet that was finished early */
export async function reopened(live) {
  const text = "This sheet was finished early. Its open boxes can be filled once it is reopened.";
  if (!(await confirmed({ title: "Reopen the sheet?", text, yes: "Reopen" }))) return false;
  await live.command("reopen");
  return true;
}

/** @param {LiveSheet} live */
async function playAgain({ sheet }) {
  const players = peopleOn(sheet, await linkable());
  await go(sheetPath((await give("/sheets", { ruleset: sheet.ruleset, players })).id));
}

/** @type {(id: string, words: string) => Promise<void>} leave a sheet that is no longer mine */
async function forget(id, words) {
  dropChanges(unsent(id));
  dropSheet(id);
  await go("/sheets", { replace: true });
  toast(words);
}

/** @param {LiveSheet} live */
async function remove({ sheet: { id } }) {
  const text = "Its scores and history are deleted for everyone. That cannot be undone.";
  if (!(await confirmed({ title: "Delete this sheet?", text, yes: "Delete the sheet" }))) return;
  await send("DELETE", `/sheets/${id}`).catch((error) => {
    // An earlier try may have deleted it, and its answer been lost.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  await forget(id, "The sheet is deleted.");
}

/** @param {LiveSheet} live */
async function unlink(live) {
  const text = "The scores stay on the sheet, but it is no longer among yours.";
  if (!(await confirmed({ title: "Unlink your account?", text, yes: "Unlink" }))) return;
  await live.edit({ players: [{ number: live.linked?.number, account: null }] });
  await forget(live.sheet.id, "That sheet is no longer linked to you.");
}

/** @param {LiveSheet} live */
export function tools(live) {
  const { sheet, ruleset, isOwner, mayWrite, hasBoxes } = live;
  const isOpen = sheet.status === "open";
  const reopen = async () => (await live.becomeWriter()) && live.command("reopen");
  const rules = () =>
    dialog(ruleset.name, () => [legend(ruleset), rulesLink(ruleset, "All the rules")]);
  return h(
    "div.actions",
    isOwner && !isOpen && button("Play again", () => playAgain(live), PRIMARY),
    button("Share", () => invite(live)),
    button("History", () => showHistory(live)),
    hasBoxes && button("Review", () => showReview(live)),
    button("Rules", rules),
    button("Print", () => print()),
    mayWrite && isOpen && sheet.players.length > 1 && button("My column", () => chooseColumn(live)),
    isOwner && button("Edit", () => editSheet(live)),
    mayWrite && isOpen && button("Finish", () => finish(live)),
    mayWrite && endedEarly(live.saved) && button("Reopen", reopen),
    isOwner && button("Delete", () => remove(live), DANGER),
    !isOwner && live.linked && button("Unlink me", () => unlink(live), DANGER),
    reportSheet(sheet, live.saved.code),
  );
}
