// What a page shows to someone who is signed in and should not be, or the other way round.

import { send } from "../api/http.js";
import { setSession } from "../api/session.js";
import { playerName } from "../table/names.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, visit } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { destination, signInLink } from "./returning.js";

export async function signOut() {
  await send("DELETE", "/tokens/current");
  setSession(null);
}

/** @param {Api.Session} session just begun */
export function arrive(session) {
  setSession(session);
  return go(destination() ?? "/games", { replace: true });
}

/** @type {(text: string, ...actions: import("../ui/dom.js").Child[]) => HTMLElement} */
export const needsSignIn = (text, ...actions) =>
  empty(text, h("div.actions", signInLink("a.button", PRIMARY, "Sign in"), actions));

/** @type {(title: string, account: Api.Account) => HTMLElement} */
export function alreadySignedIn(title, account) {
  const actions = h(
    "div.actions",
    h("a.button", PRIMARY, { href: destination() ?? "/games" }, "Carry on"),
    button("Sign out", () => signOut().then(() => visit())),
  );
  return h(
    "div.narrow",
    h("h1", title),
    empty(`You are signed in as ${playerName(account)}.`, actions),
  );
}
