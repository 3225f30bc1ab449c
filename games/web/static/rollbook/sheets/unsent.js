// Tell the player which changes the server does not have, and let them settle those it refused.

import { connectionNote } from "../ui/connection-note.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { entriesOf } from "./columns.js";
import { dropChanges, survivesReload, unsent } from "./device.js";
import { isWaiting } from "./outbox.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Change } from "./device.js" */
/** @import { LiveSheet } from "./live-sheet.js" */

/** The server's codes for a box that somebody else has written in first. */
const CLASHES = ["category_filled", "box_changed"];
const OTHER_ACCOUNT = t("It was made while this device was signed in to another account.");

/** @param {Change} change */
const deed = ({ place, entry }) =>
  entry
    ? // Translators: {place} is a player and a box, such as "Ann, Full house".
      t("{place}: you entered {points}.", { place, points: entry.points })
    : t("{place}: you cleared it.", { place });

/** @type {(change: Change, why: string, ...actions: Child[]) => HTMLElement} */
const question = (change, why, ...actions) =>
  h(
    "div.refusal.stack",
    { role: "alert", "data-key": change.key },
    h("p", h("strong", deed(change)), " ", why),
    h("div.actions", actions),
  );

/** @type {(live: LiveSheet, change: Change) => HTMLElement} */
function refusal(live, change) {
  const { player, category, entry, refusal } = change;
  const drop = () => dropChanges([change]);
  /** @param {Change["was"]} was */
  async function sendAgain(was) {
    if (!(await live.becomeWriter())) return;
    live.write(player, category, entry, was);
    drop();
  }
  if (!refusal || !CLASHES.includes(refusal.code)) {
    return question(
      change,
      t("That is not on the sheet. {reason}", { reason: refusal?.words ?? OTHER_ACCOUNT }),
      button(t("Discard it"), drop),
      live.mayWrite && button(t("Send it again"), () => sendAgain(change.was), PRIMARY),
    );
  }
  const held = entriesOf(live.sheet.players[player - 1]).get(category) ?? null;
  if (held?.points === entry?.points) {
    return question(change, t("Somebody else had just done the same."), button(t("OK"), drop));
  }
  const theirs = { points: held?.points ?? 0 };
  return question(
    change,
    held
      ? t("Somebody else entered {points} first, and that stands.", theirs)
      : t("Somebody else cleared it first, and it is still empty."),
    button(held ? tx("points in a box", "Keep {points}", theirs) : t("Leave it empty"), drop),
    button(entry ? t("Change it to {points}", { points: entry.points }) : t("Clear it"), () =>
      sendAgain(held),
    ),
  );
}

/**
 * Ask about the oldest change that the player must settle. Asking about all would bury the sheet.
 * @param {LiveSheet} live
 */
export function refusals(live) {
  const first = unsent(live.sheet.id).find((change) => !isWaiting(change));
  return first && refusal(live, first);
}

/** @param {LiveSheet} live */
export function waitingNote(live) {
  const { waiting, connection } = live;
  // While all is well a change waits for only a moment, and a note would flicker.
  const isHeldUp = !connection.isOpen || waiting.some(({ failed }) => failed);
  if (!waiting.length || !isHeldUp) return connectionNote(connection);
  const sentences = [
    t("Entries waiting on this device to be sent: {number}.", { number: waiting.length }),
    !waiting.every(survivesReload) && t("This browser cannot store them, so keep this page open."),
    waiting.some(({ entry }) => entry?.five_alike) &&
      t("Totals may still lack a five-of-a-kind bonus."),
  ];
  return h("p.waiting-note", { role: "status" }, sentences.filter(Boolean).join(" "));
}

/**
 * List what this device holds for a sheet that can no longer be opened.
 * @type {(id: string, onDiscard: () => void) => Child}
 */
export function stranded(id, onDiscard) {
  const changes = unsent(id);
  return (
    changes.length > 0 &&
    h(
      "section.panel.stack",
      h("h2", t("Entries that were not sent")),
      h(
        "ul",
        changes.map((change) => h("li", deed(change))),
      ),
      button(t("Discard them"), () => (dropChanges(changes), onDiscard())),
    )
  );
}
