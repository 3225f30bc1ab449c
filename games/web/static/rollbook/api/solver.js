// Wait for the solver. It builds a ruleset's table when first asked, and answers 503 until then.

import { ApiError } from "./http.js";
import { nap } from "./time.js";

/** Most tables take seconds, so the first retries come soon, and later ones less often. */
const FIRST_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 10_000;

/** @param {unknown} error */
export const isUnsolved = (error) => error instanceof ApiError && error.code === "solver_not_ready";

/** @param {number} tries how many have failed so far */
export const solverWaitMs = (tries) => Math.min(FIRST_WAIT_MS * tries, LONGEST_WAIT_MS);

/**
 * Repeat a request that has found its table missing. A lost connection does not end the wait.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {AbortSignal} signal
 * @returns {Promise<T | null>} null if the signal ended the wait
 */
export async function retryUntilSolved(ask, signal) {
  for (let tries = 1; ; tries++) {
    await nap(solverWaitMs(tries), signal);
    if (signal.aborted) return null;
    try {
      if (!document.hidden) return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.transient)) throw error;
    }
  }
}
