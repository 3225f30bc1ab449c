// Offer a guest who signs in to bring what they have played to the account.

import { ApiError, send } from "../api/http.js";
import { isSignedUp, me, setSession, token, watchSession } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { handOverFilings } from "../clubs/unfiled.js";
import { handOverMoves } from "../play/memory.js";
import { handOverChanges } from "../sheets/device.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { visit } from "../ui/router.js";
import { arrive } from "./gates.js";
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

/** @typedef {{guestId: string, guestToken: string, session: Api.Session}} Merge */

/**
 * A merge that the server has not answered. It may have been made all the same, which signs the
 * guest out. So it is kept, and sent again until there is an answer.
 * @type {Stored<Merge>}
 */
const unanswered = new Stored("localStorage", "merge");
let isSending = false;

/**
 * Merge before this device changes its session, so that a refusal leaves the player a guest who
 * still has everything.
 * @param {Merge} wanted
 */
async function merge(wanted) {
  const { guestId, guestToken, session } = wanted;
  const options = { anonymous: true, headers: { Authorization: `Bearer ${session.token}` } };
  unanswered.set(wanted);
  isSending = true;
  try {
    await send("POST", "/me/merge", { guest_token: guestToken }, options);
  } catch (error) {
    if (!(error instanceof ApiError) || error.inDoubt) throw error;
    if (error.errors[0]?.code !== "unknown_guest") {
      await abandon();
      explained(error);
    }
  } finally {
    isSending = false;
  }
  for (const handOver of [handOverChanges, handOverFilings, handOverMoves]) {
    handOver(guestId, session.account.id);
  }
  unanswered.set(null);
}

/** Forget the unanswered merge, and delete the token that it would have signed in with. */
async function abandon() {
  const waiting = unanswered.get();
  unanswered.set(null);
  if (waiting) await revoke(waiting.session.token);
}

async function finishUnanswered() {
  const waiting = unanswered.get();
  if (!waiting || isSending) return;
  if (me() && (me()?.id !== waiting.guestId || isSignedUp())) return abandon();
  try {
    await merge(waiting);
  } catch (error) {
    if (error instanceof ApiError && error.inDoubt) return;
    throw error;
  }
  if (location.pathname === "/sign-in") return arrive(waiting.session);
  setSession(waiting.session);
  await visit();
}

export function keepMerging() {
  addEventListener("online", finishUnanswered);
  watchSession(() => me() || finishUnanswered());
  finishUnanswered();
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
      await abandon();
      if (isWanted) await merge({ guestId, guestToken, session });
    },
  };
}
