// Tell the time by the server's clock, because a device's own can be wrong by any amount. Also
// holds the helpers for waiting and polling.

/** A Date header is in whole seconds, and up to one behind. */
const HEADER_ERROR_MS = 2500;

let offset = 0;

/** In milliseconds, as `Date.now` is. */
export const now = () => Date.now() + offset;

/** @param {string} time as the server has just given it */
export function setTime(time) {
  offset = Date.parse(time) - Date.now();
}

/** @param {string | null} date an answer's Date header, which corrects only a clear error */
export function checkTime(date) {
  if (date && Math.abs(Date.parse(date) - now()) > HEADER_ERROR_MS) setTime(date);
}

/** @type {(ms: number) => Promise<void>} */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/**
 * Wait, but stop early when the network returns, the tab is shown or hidden, or a signal aborts.
 * @param {number} ms
 * @param {AbortSignal[]} signals
 */
export async function nap(ms, ...signals) {
  const awake = new AbortController();
  await new Promise((wake) => {
    const until = { signal: awake.signal };
    setTimeout(wake, ms);
    addEventListener("online", wake, until);
    document.addEventListener("visibilitychange", wake, until);
    for (const signal of signals) signal.addEventListener("abort", wake, until);
  });
  awake.abort();
}

/**
 * Wrap a task so that one run happens at a time and answers come in order. All the calls made
 * during a run share one further run.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>}
 */
export function serially(task) {
  let last = Promise.resolve();
  /** @type {Promise<void> | null} */
  let next = null;
  const run = () => ((next = null), task());
  return () => (next ??= last = last.then(run, run));
}

/**
 * Call `look` at intervals while the page is in view, ignoring failures. A page that must show
 * whether it is up to date uses a `Connection` instead.
 * @param {() => Promise<unknown>} look
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function poll(look, ms, signal) {
  while (!signal.aborted) {
    await nap(ms, signal);
    if (!signal.aborted && !document.hidden) await look().catch(() => {});
  }
}
