// Sign up, and recover when an earlier try made the account but its answer was lost.

import { ApiError, get, getAll, send } from "../api/http.js";
import { me, token } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { playerName } from "../table/names.js";
import { t, wantedLanguage } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { arrive } from "./gates.js";

/** @type {Stored<string>} the username of a sign-up that got no answer */
const unanswered = new Stored("sessionStorage", "sign-up");

/**
 * Find the session of a guest whose sign-up has gone through. Their token still works.
 * @returns {Promise<Api.Session | null>}
 */
async function upgradedSession() {
  /** @type {Api.Account} */
  const account = await get("/me");
  return account.is_guest ? null : { account, token: String(token()) };
}

/** @type {(values: Record<string, string>) => Promise<Api.Session | null>} */
async function signInInstead({ username, password }) {
  if (unanswered.get() !== username) return null;
  return send("POST", "/tokens", { username, password }, { anonymous: true });
}

/** Delete the token that was in the lost answer, which would be listed as a second device. */
async function deleteLostToken() {
  /** @type {Api.Device[]} */
  const devices = await getAll("/tokens");
  const mine = devices.find(({ current }) => current);
  const [first] = devices
    .filter(({ current }) => !current)
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  if (first && first.device === mine?.device) await send("DELETE", `/tokens/${first.id}`);
}

/** @param {Record<string, string>} values */
export async function signUp(values) {
  const wasGuest = Boolean(me());
  try {
    const body = { ...values, language: wantedLanguage() };
    await arrive(await send("POST", wasGuest ? "/me/upgrade" : "/accounts", body));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.inDoubt) unanswered.set(values.username);
    if (!unanswered.get() && error.code !== "not_a_guest") throw error;
    const session = await (wasGuest ? upgradedSession() : signInInstead(values)).catch(() => null);
    if (!session) throw error;
    // The player may have changed the form since the try that worked.
    const name = playerName(session.account);
    toast(
      wasGuest && !error.inDoubt
        ? t("You are signed up as {name}, with the password that you gave first.", { name })
        : t("You are signed up as {name}.", { name }),
    );
    await arrive(session);
    if (unanswered.get()) await deleteLostToken();
  }
  unanswered.set(null);
}
