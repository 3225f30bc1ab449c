// Read server-sent events. This uses `fetch`, because EventSource can neither send a token nor
// tell why it was refused. `connection.js` opens the stream again when it ends.

import { request, unreachable } from "./http.js";
import { setTime } from "./time.js";

/** A heartbeat comes every 15 seconds, so this much silence means that the stream is dead. */
const SILENCE_MS = 25_000;

/**
 * @typedef {object} Stream
 * @property {() => string} path is called at each opening, so that it can say where to resume
 * @property {(data: any) => void} onMessage
 * @property {Record<string, (data: any) => void>} [named] the handlers of named messages
 * @property {() => void} [onOpen] is called at each opening, once no message can be missed
 * @property {boolean} [background] keeps it open in a hidden tab, for a stream that tabs share
 * @property {boolean} [pollsWhenHidden] has a hidden tab poll while it has no stream
 */

/**
 * Read a stream until it ends, falls silent or is no longer wanted.
 * @param {Stream} stream
 * @param {() => void} onAlive called for every message and heartbeat
 * @param {AbortSignal} signal
 */
export async function readStream({ path, onMessage, named, onOpen, background }, onAlive, signal) {
  const line = new AbortController();
  const [hangUp, until] = [() => line.abort(), { signal: line.signal }];
  signal.addEventListener("abort", hangUp, until);
  addEventListener("offline", hangUp, until);
  if (!background) document.addEventListener("visibilitychange", hangUp, until);
  let silence = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await request("GET", path(), until);
    onOpen?.();
    for await (const { event, data } of messages(response)) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      if (!data) continue;
      onAlive();
      if (event === "heartbeat") setTime(JSON.parse(data).now);
      else if (!event) onMessage(JSON.parse(data));
      else named?.[event]?.(JSON.parse(data));
    }
  } finally {
    clearTimeout(silence);
    hangUp();
  }
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<Record<string, string>>} each message's fields
 */
async function* messages({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const blocks = (rest + value).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const fields = [...block.matchAll(/(\w*): ?([^\n]*)/g)];
      yield Object.fromEntries(fields.map(([, name, text]) => [name, text]));
    }
  }
}
