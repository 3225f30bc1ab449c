// Keep the screen on while a page is in view.

/** @param {AbortSignal} signal */
export function keepAwake(signal) {
  // A hidden page loses its lock, and a browser may refuse one.
  async function lock() {
    const held = document.hidden ? null : await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}
