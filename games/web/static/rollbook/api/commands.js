// Send commands under an Idempotency-Key, so that a retry never repeats their effect.

import { ApiError, send } from "./http.js";
import { Stored } from "./storage.js";
import { sleep } from "./time.js";

const TRIES = 3;

/** @type {Stored<{request: string, key: string}>} lets a second tap reuse the first one's key */
const unanswered = new Stored("sessionStorage", "command");

/** Make a random key. `crypto.randomUUID` would not do, because plain-http pages lack it. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {(path: string, body: object | undefined, key: string) => Promise<any>} one try */
export const post = (path, body, key) =>
  send("POST", path, body, { headers: { "Idempotency-Key": key } });

/** Drop the copy of the last unanswered command, which may hold names. */
export const forgetCommand = () => unanswered.set(null);

/** @type {(path: string, body?: object) => Promise<any>} */
export async function give(path, body) {
  const [request, earlier] = [JSON.stringify([path, body]), unanswered.get()];
  const key = earlier?.request === request ? earlier.key : randomText();
  unanswered.set({ request, key });
  for (let tries = 1; ; tries++) {
    try {
      const answer = await post(path, body, key);
      unanswered.set(null);
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError && error.transient && tries < TRIES)) throw error;
      await sleep(Math.max(400 * tries, 1000 * error.retryAfter));
    }
  }
}
