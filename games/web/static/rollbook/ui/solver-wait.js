// Ask the solver a question, and show a dialog for as long as its table is being built.

import { isUnsolved, retryUntilSolved } from "../api/solver.js";
import { button } from "./controls.js";
import { dialog } from "./dialogs.js";
import { t } from "./language.js";
import { solverNote } from "./states.js";

/**
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} ask
 * @param {AbortSignal} signal ends the wait when the question no longer applies
 * @returns {Promise<T | null>} null if the player closed the dialog, or the signal did
 */
export async function withSolver(title, ask, signal) {
  try {
    return await ask();
  } catch (error) {
    if (!isUnsolved(error)) throw error;
  }
  if (signal.aborted) return null;
  const waiting = new AbortController();
  const stop = () => waiting.abort();
  signal.addEventListener("abort", stop, { signal: waiting.signal });
  const content = (/** @type {() => void} */ close) => [solverNote(), button(t("Not now"), close)];
  const closed = dialog(title, content, waiting.signal).then(stop);
  try {
    const answer = await retryUntilSolved(ask, waiting.signal);
    return waiting.signal.aborted ? null : answer;
  } finally {
    stop();
    await closed;
  }
}
