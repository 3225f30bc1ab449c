// Sign in and out, and draw what a page shows to a visitor who needs to do one of those first.

import { ApiError } from "../api/http.js";
import { me, setSession, token } from "../api/session.js";
import { forgetSheets, unsent } from "../sheets/device.js";
import { playerName } from "../table/names.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go, visit } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { destination, signInLink } from "./returning.js";
import { revoke } from "./revoking.js";

/**
 * Replace this device's session, and delete the token that it no longer uses. The server keeps a
 * guest's token after sign-up, because other apps go on using it.
 * @param {Api.Session | null} session
 */
async function replaceSession(session) {
  const old = token();
  setSession(session);
  if (old && old !== session?.token) await revoke(old);
}

/** Sign out, and leave no score sheet on the device. False if the player drew back. */
export async function signOut() {
  const question = {
    title: t("Sign out, and lose entries?"),
    text: t(
      "This device has entries for a score sheet that the server does not have yet. Signing out deletes them.",
    ),
    yes: t("Sign out anyway"),
    no: t("Stay signed in"),
  };
  if (unsent().length && !(await confirmed(question))) return false;
  forgetSheets();
  await replaceSession(null);
  return true;
}

/** @param {Api.Session} session just begun */
export async function arrive(session) {
  const next = destination() ?? "/games";
  await replaceSession(session);
  await go(next, { replace: true });
}

/** @type {(text: string, ...actions: import("../ui/dom.js").Child[]) => HTMLElement} */
export const needsSignIn = (text, ...actions) =>
  empty(text, h("div.actions", signInLink("a.button", PRIMARY, t("Sign in")), actions));

/**
 * Offer a signed-out visitor the way in when something is not found, since it may be private.
 * @type {(error: unknown, text: string, ...actions: import("../ui/dom.js").Child[]) => HTMLElement}
 */
export function signInOrThrow(error, text, ...actions) {
  if (me() || !(error instanceof ApiError && error.status === 404)) throw error;
  return h("div.narrow", h("h1", t("No dice")), needsSignIn(text, ...actions));
}

/** @type {(title: string, account: Api.Account) => HTMLElement} */
export function alreadySignedIn(title, account) {
  const actions = h(
    "div.actions",
    h("a.button", PRIMARY, { href: destination() ?? "/games" }, t("Carry on")),
    button(t("Sign out"), async () => (await signOut()) && visit()),
  );
  return h(
    "div.narrow",
    h("h1", title),
    empty(t("You are signed in as {name}.", { name: playerName(account) }), actions),
  );
}
