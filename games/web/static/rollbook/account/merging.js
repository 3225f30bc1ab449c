// Offer a guest who signs in to bring what they have played to the account.

import { ApiError, send } from "../api/http.js";
import { me, setSession, token, watchSession } from "../api/session.js";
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

const RETRY_MS = 15_000;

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

/** @param {Merge} merge */
async function request({ guestToken, session }) {
  const options = { anonymous: true, headers: { Authorization: `Bearer ${session.token}` } };
  isSending = true;
  try {
    await send("POST", "/me/merge", { guest_token: guestToken }, options);
  } finally {
    isSending = false;
  }
}

/** @param {Merge} merge gives the account what the guest had not yet sent from this device */
function handOver({ guestId, session }) {
  for (const each of [handOverChanges, handOverFilings, handOverMoves]) {
    each(guestId, session.account.id);
  }
}

/** Forget the unanswered merge, and delete the token that it would have signed in with. */
async function abandon() {
  const unused = unanswered.get()?.session.token;
  unanswered.set(null);
  if (unused && unused !== token()) await revoke(unused);
}

/**
 * Merge before this device changes its session, so that a refusal leaves the player a guest who
 * still has everything.
 * @param {Merge} merge
 */
async function begin(merge) {
  unanswered.set(merge);
  try {
    await request(merge);
  } catch (error) {
    if (!(error instanceof ApiError) || error.inDoubt) throw error;
    if (error.errors[0]?.code !== "unknown_guest") {
      await abandon();
      explained(error);
    }
  }
  handOver(merge);
  unanswered.set(null);
}

/** Send the unanswered merge again, unless the player has since signed in or up another way. */
async function retry() {
  const [merge, account] = [unanswered.get(), me()];
  if (!merge) return;
  if (account && (account.id !== merge.guestId || !account.is_guest)) {
    if (account.id === merge.session.account.id) handOver(merge);
    return abandon();
  }
  if (isSending) return;
  /** @type {ApiError | void} */
  const refusal = await request(merge).catch((error) => error);
  // The form, or another tab, may have taken over meanwhile.
  if (unanswered.get()?.session.token !== merge.session.token) return;
  if (refusal) {
    const mayPass = refusal.transient || refusal.status === 429 || refusal.status >= 500;
    return mayPass ? undefined : abandon();
  }
  handOver(merge);
  unanswered.set(null);
  if (location.pathname === "/sign-in") return arrive(merge.session);
  setSession(merge.session);
  await visit();
}

export function keepMerging() {
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
  watchSession(() => me()?.is_guest || retry());
  retry();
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
      if (isWanted) await begin({ guestId, guestToken, session });
    },
  };
}
