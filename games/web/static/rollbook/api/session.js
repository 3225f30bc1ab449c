// Store who is signed in on this device. No other module keeps a copy.

import { Stored } from "./storage.js";

/** @type {Stored<Api.Session>} */
const session = new Stored("localStorage", "session");
/** @type {Stored<Pick<Api.Player, "id" | "username">>} */
const lost = new Stored("localStorage", "lapsed");
/** @type {((unasked: boolean) => void)[]} */
const listeners = [];

export const me = () => session.get()?.account ?? null;
/** Whether a full account is signed in, as opposed to a guest or nobody. */
export const isSignedUp = () => me()?.is_guest === false;
export const token = () => session.get()?.token ?? null;
/** The account that the server signed out of this device, until the player has dealt with it. */
export const lapsed = () => (me() ? null : lost.get());

let known = token();

/** @param {boolean} unasked */
function tell(unasked) {
  known = token();
  for (const listener of listeners) listener(unasked);
}

/** @param {Api.Session | null} next as the player asked for on this page */
export function setSession(next) {
  session.set(next);
  lost.set(null);
  tell(false);
}

/** @param {Api.Account} account */
export function setAccount(account) {
  const current = session.get();
  if (current?.account.id === account.id) setSession({ ...current, account });
}

/** @param {string} refused a token that the server no longer takes */
export function lapse(refused) {
  const account = me();
  if (!account || refused !== token()) return;
  lost.set(account.is_guest ? null : { id: account.id, username: account.username });
  session.set(null);
  tell(true);
}

/** @param {(unasked: boolean) => void} listener `unasked` if the server or another tab did it */
export const watchSession = (listener) => listeners.push(listener);

addEventListener("storage", () => tell(token() !== known));
