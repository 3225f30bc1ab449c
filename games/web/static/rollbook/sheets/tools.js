// The buttons under a score sheet.

import { give } from "../api/commands.js";
import { ApiError, send } from "../api/http.js";
import { filingsOf } from "../clubs/in-sheet.js";
import { fileSoon } from "../clubs/unfiled.js";
import { reportSheet } from "../people/report.js";
import { legend } from "../table/legend.js";
import { rulesLink } from "../table/words.js";
import { DANGER, PRIMARY, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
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
  const text = t("The totals so far decide who wins. You can reopen the sheet later.");
  const question = {
    title: t("Finish with boxes still open?"),
    text,
    yes: tx("end a sheet", "Finish"),
  };
  if ((await confirmed(question)) && (await live.becomeWriter())) await live.command("finish");
}

/** @param {LiveSheet} live a sheet that was finished early */
export async function reopened(live) {
  const text = t(
    "This sheet was finished early. Its open boxes can be filled once it is reopened.",
  );
  if (!(await confirmed({ title: t("Reopen the sheet?"), text, yes: t("Reopen") }))) return false;
  await live.command("reopen");
  return true;
}

/** @param {LiveSheet} live */
async function playAgain({ sheet }) {
  const players = peopleOn(sheet, await linkable());
  const filings = await filingsOf(sheet, players);
  const { id } = await give("/sheets", { ruleset: sheet.ruleset, players });
  for (const { club, filing } of filings) fileSoon(club, { ...filing, id });
  await go(sheetPath(id));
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
  const text = t("Its scores and history are deleted for everyone. That cannot be undone.");
  if (!(await confirmed({ title: t("Delete this sheet?"), text, yes: t("Delete the sheet") })))
    return;
  await send("DELETE", `/sheets/${id}`).catch((error) => {
    // An earlier try may have deleted it, and its answer been lost.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  await forget(id, t("The sheet is deleted."));
}

/** @param {LiveSheet} live */
async function unlink(live) {
  const text = t("The scores stay on the sheet, but it is no longer among yours.");
  if (!(await confirmed({ title: t("Unlink your account?"), text, yes: t("Unlink") }))) return;
  await live.edit({ players: [{ number: live.linked?.number, account: null }] });
  await forget(live.sheet.id, t("That sheet is no longer linked to you."));
}

/** @param {LiveSheet} live */
export function tools(live) {
  const { sheet, ruleset, isOwner, mayWrite, hasBoxes } = live;
  const isOpen = sheet.status === "open";
  const reopen = async () => (await live.becomeWriter()) && live.command("reopen");
  const rules = () =>
    dialog(ruleset.name, () => [legend(ruleset), rulesLink(ruleset, t("All the rules"))]);
  return h(
    "div.actions",
    isOwner && !isOpen && button(t("Play again"), () => playAgain(live), PRIMARY),
    button(t("Share"), () => invite(live)),
    button(tx("changes to a sheet", "History"), () => showHistory(live)),
    hasBoxes && button(tx("analysis of decisions", "Review"), () => showReview(live)),
    button(t("Rules"), rules),
    button(t("Print"), () => print()),
    mayWrite &&
      isOpen &&
      sheet.players.length > 1 &&
      button(t("My column"), () => chooseColumn(live)),
    isOwner && button(t("Edit"), () => editSheet(live)),
    mayWrite && isOpen && button(tx("end a sheet", "Finish"), () => finish(live)),
    mayWrite && endedEarly(live.saved) && button(t("Reopen"), reopen),
    isOwner && button(t("Delete"), () => remove(live), DANGER),
    !isOwner && live.linked && button(t("Unlink me"), () => unlink(live), DANGER),
    reportSheet(sheet, live.saved.code),
  );
}
