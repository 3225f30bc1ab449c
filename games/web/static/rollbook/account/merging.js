// Offer a guest who signs in to bring what they have played to the account.

import { ApiError, send } from "../api/http.js";
import { me, token } from "../api/session.js";
import { handOverFilings } from "../clubs/unfiled.js";
import { handOverMoves } from "../play/memory.js";
import { handOverChanges } from "../sheets/device.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { revoke } from "./revoking.js";

const explained = reword({
  playing_together: t(
    "You are in a game with that account. Finish or leave it first, or sign in without your games.",
  ),
  guest_sanctioned: t("This guest is under a sanction, so you can sign in only without its games."),
  too_many_merges: t(
    "That account has taken over as many guests as it can. You can sign in without your games.",
  ),
});

/**
 * Merge before this device changes its session, so that a failure or a reload leaves the player a
 * guest who still has everything.
 * @type {(session: Api.Session, guestToken: string) => Promise<void>}
 */
async function merge(session, guestToken) {
  const options = { anonymous: true, headers: { Authorization: `Bearer ${session.token}` } };
  try {
    await send("POST", "/me/merge", { guest_token: guestToken }, options);
  } catch (error) {
    if (error instanceof ApiError && error.errors[0]?.code === "unknown_guest") return;
    await revoke(session.token);
    explained(error);
  }
}

/** Make the choice for a guest's sign-in form, and the step that carries it out. */
export function mergeOffer() {
  const [guestId, guestToken] = [String(me()?.id), String(token())];
  let isWanted = true;
  const note = h("small.muted", { "aria-live": "polite" });
  /** @param {boolean} on */
  function choose(on) {
    isWanted = on;
    note.textContent = on
      ? t("Your score sheets, clubs and friends come too. Results in contests stay the guest’s.")
      : t("Your games and seats as a guest will be left behind, for good.");
  }
  choose(true);
  return {
    choice: h("div", checkbox(t("Bring my games as a guest"), true, choose), note),
    /** @param {Api.Session} session just begun */
    async carryOut(session) {
      if (!isWanted) return;
      await merge(session, guestToken);
      for (const handOver of [handOverChanges, handOverFilings, handOverMoves]) {
        handOver(guestId, session.account.id);
      }
    },
  };
}
