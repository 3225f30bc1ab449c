// POSTs under /games, which are safe to send again under the same Idempotency-Key.

import { ApiError, send } from "./http.js";
import { me, setSession } from "./session.js";

/** Not `crypto.randomUUID`, which plain-http addresses on a LAN lack. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @typedef {{path: string, body?: object, key?: string}} Command */

/**
 * @param {Command} command
 * @param {(failures: number) => boolean} [tryAgain] asked each time that no answer comes
 * @returns {Promise<Api.Game>}
 */
export async function give({ path, body, key = randomText() }, tryAgain = (n) => n < 4) {
  for (let failures = 1; ; failures++) {
    try {
      return await send("POST", path, body, { "Idempotency-Key": key });
    } catch (error) {
      if (!(error instanceof ApiError && error.transient && tryAgain(failures))) throw error;
      await new Promise((resume) => setTimeout(resume, Math.min(250 * 2 ** failures, 4000)));
    }
  }
}

/**
 * Give a command that takes a seat, as a new guest if nobody is signed in.
 * @param {Command} command
 */
export async function sitDown(command) {
  if (me()) {
    try {
      return await give(command);
    } catch (error) {
      if (me()) throw error; // otherwise the token had expired
    }
  }
  setSession(await send("POST", "/accounts/guest"));
  return give(command);
}
