// A game's frames as they happen, each once and in order, across any dropped connection.

import { withQuery } from "./http.js";

const REOPEN_MS = 3000;
const HIDDEN_MS = 15_000;

/**
 * @param {string} id
 * @param {object} options
 * @param {number} options.after the last `seq` that is not wanted
 * @param {string | null} options.code EventSource sends no token, so a private game needs this
 * @param {AbortSignal} options.signal
 * @param {(frame: Api.Frame) => void} options.onFrame
 * @param {(connected: boolean) => void} options.onConnection
 */
export function follow(id, { after, code, signal, onFrame, onConnection }) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let ended = false;

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  /** @param {number} delay */
  function reopen(delay) {
    close();
    timer = setTimeout(open, delay);
  }

  function open() {
    close();
    if (ended || signal.aborted) return;
    source = new EventSource(withQuery(`/api/v1/games/${id}/stream`, { after, code }));
    source.onopen = () => {
      onConnection(true);
      // A browser has six connections to a host, so a hidden tab only looks in now and then.
      if (document.hidden) timer = setTimeout(() => reopen(HIDDEN_MS), 1000);
    };
    source.onmessage = (message) => {
      /** @type {Api.Frame} */
      const frame = JSON.parse(message.data);
      after = frame.event.seq;
      ended = frame.game.ended_at !== null;
      if (ended) close();
      onFrame(frame);
    };
    source.onerror = () => {
      onConnection(false);
      reopen(REOPEN_MS); // left alone, it would give up for good on any answer but a 200
    };
  }

  signal.addEventListener("abort", close);
  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  addEventListener("offline", () => onConnection(false), { signal });
  open();
}
