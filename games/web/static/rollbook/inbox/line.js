// Follow the account's stream of notices. A browser has only six connections to a host, so one tab
// holds the stream and passes each notice on to the others.

import { Connection } from "../api/connection.js";
import { get, withQuery } from "../api/http.js";

/**
 * @param {string} accountId
 * @param {(notice: Api.Notice | null) => void} hear given null if anything may have changed
 * @param {AbortSignal} signal
 * @returns {() => void} tells the other tabs that something may have changed
 */
export function openLine(accountId, hear, signal) {
  const name = `rollbook:notices:${accountId}`;
  const tabs = new BroadcastChannel(name);
  /** @type {number | undefined} the newest id that this tab knows of */
  let latest;
  const connection = new Connection(catchUp, signal);
  // Every tab then refreshes its lists, and so learns that the connection was lost or is back.
  connection.onChange = () => relay(null);

  /** @param {Api.Notice | null} notice */
  function receive(notice) {
    if (signal.aborted || (notice && Number(notice.id) <= (latest ?? 0))) return;
    if (notice) latest = Number(notice.id);
    hear(notice);
  }

  /** @param {Api.Notice | null} notice */
  function relay(notice) {
    if (!signal.aborted) tabs.postMessage(notice);
    receive(notice);
  }

  /** Fetch the latest notices, to find where to start and to cover for a missing stream. */
  async function catchUp() {
    /** @type {Api.NoticePage} */
    const page = await get("/me/notices", { limit: 20 });
    if (latest !== undefined) return page.results.toReversed().forEach(relay);
    latest = Number(page.results[0]?.id ?? 0);
    if (latest) relay(null); // one may have come since a page fetched its lists
  }

  /** @type {(held: AbortSignal, background: boolean) => Promise<void>} */
  async function stream(held, background) {
    if (latest === undefined) await connection.refresh();
    const path = () => withQuery("/me/stream", { after: latest, heartbeat: true });
    await connection.stream({ path, onMessage: relay, background, pollsWhenHidden: true }, held);
  }

  tabs.onmessage = ({ data }) => receive(data);
  signal.addEventListener("abort", () => tabs.close());
  // Plain http has no locks, so there each tab streams while it is in view.
  if (navigator.locks) takeTurns(name, (held) => stream(held, true), signal);
  else stream(signal, false);
  return () => signal.aborted || tabs.postMessage(null);
}

/**
 * Run `work` in one tab at a time. The tab last shown takes over, because a hidden one may freeze.
 * @type {(name: string, work: (held: AbortSignal) => Promise<void>, signal: AbortSignal) => void}
 */
function takeTurns(name, work, signal) {
  let turn = new AbortController();

  /** @param {boolean} steal */
  function ask(steal) {
    turn.abort();
    const { signal: held } = (turn = new AbortController());
    navigator.locks
      .request(name, steal ? { steal } : { signal: held }, () => work(held))
      .catch((error) => {
        if (error.name === "SecurityError") return work(held); // where storage is blocked
        if (error.name !== "AbortError") throw error;
        if (!held.aborted) ask(false); // another tab took it
      });
  }

  document.addEventListener("visibilitychange", () => document.hidden || ask(true), { signal });
  signal.addEventListener("abort", () => turn.abort());
  ask(!document.hidden);
}
