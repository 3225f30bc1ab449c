// Who is signed in on this device.

import { Stored } from "./storage.js";

/** @type {Stored<Api.Session>} */
const session = new Stored("localStorage", "session");
const changes = new EventTarget();

export const me = () => session.get()?.account ?? null;
export const token = () => session.get()?.token ?? null;

/** @param {Api.Session | null} next */
export function setSession(next) {
  session.set(next);
  changes.dispatchEvent(new Event("change"));
}

/** @param {Api.Account} account */
export function setAccount(account) {
  const current = session.get();
  if (current) setSession({ ...current, account });
}

/**
 * `here` hears of every change; `elsewhere`, of another tab's switch to a different account.
 * @param {{here: () => void, elsewhere: () => void}} listeners
 */
export function watchSession({ here, elsewhere }) {
  let known = me()?.id;
  changes.addEventListener("change", () => {
    known = me()?.id;
    here();
  });
  addEventListener("storage", () => {
    if (me()?.id === known) return;
    changes.dispatchEvent(new Event("change"));
    elsewhere();
  });
}
