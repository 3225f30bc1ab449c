// The state of a live page's connection to the server. Every page that keeps itself up to date, by
// a stream or by polling, does so through a Connection and shows the state that it reports.

import { ApiError } from "./http.js";
import { readStream } from "./stream.js";
import { nap } from "./time.js";

/**
 * - `open`: the server answers, by the stream or by polling.
 * - `reconnecting`: it does not answer just now, and the client keeps trying.
 * - `gone`: the thing being followed no longer exists for this visitor (404).
 * - `refused`: the server does not accept this visitor (401 or 403).
 *
 * The last two are final, so the client stops trying.
 * @typedef {"open" | "reconnecting" | "gone" | "refused"} State
 */
/** @typedef {import("./stream.js").Stream} Stream */

/** @type {Record<number, State>} any other failure may pass, so it means `reconnecting` */
const FINAL_STATES = { 401: "refused", 403: "refused", 404: "gone" };
/** How often to poll while the server answers requests but gives no stream. */
const NO_STREAM_MS = 3000;
const HIDDEN_MS = 15_000;
/** The shortest pause between tries. It is varied, so that clients do not all return at once. */
const RETRY_MS = 1000;

export class Connection {
  /** @type {State} */
  state = "open";
  onChange = () => {};

  #fetchLatest;
  #signal;
  /** Counts the server's answers, so that a slow failure cannot override a later success. */
  #answers = 0;
  #isStreaming = false;
  /** Cuts a long pause short when the connection is lost. */
  #wake = new AbortController();

  /**
   * @param {() => Promise<unknown>} fetchLatest brings the page up to date with plain requests
   * @param {AbortSignal} signal stops the connection
   */
  constructor(fetchLatest, signal) {
    this.#fetchLatest = fetchLatest;
    this.#signal = signal;
  }

  get isOpen() {
    return this.state === "open";
  }

  get isFinal() {
    return this.state === "gone" || this.state === "refused";
  }

  /** Record that the server has just answered. */
  answered() {
    this.#answers++;
    this.#become("open");
  }

  /**
   * Bring the page up to date now. A failed request changes the state instead of throwing.
   * @returns {Promise<boolean>} whether it succeeded
   */
  async refresh() {
    const answersBefore = this.#answers;
    try {
      await this.#fetchLatest();
      this.answered();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isKnownOpen = this.#isStreaming || this.#answers > answersBefore;
      this.#become(FINAL_STATES[error.status] ?? (isKnownOpen ? this.state : "reconnecting"));
      return false;
    }
  }

  /**
   * Refresh at intervals while the page is in view, and sooner after a failure.
   * @param {() => number} interval in milliseconds
   */
  async poll(interval) {
    while (this.#isWanted) {
      await this.#pause(interval());
      if (this.#isWanted && !document.hidden) await this.refresh().catch(reportError);
    }
  }

  /**
   * Keep a stream open. Whenever there is none, refresh instead.
   * @param {Stream} stream
   * @param {AbortSignal} [signal] stops the stream earlier than the connection's own signal
   */
  async stream(stream, signal = this.#signal) {
    let notBefore = 0;
    /** @type {Promise<unknown> | null} */
    let refreshing = null;
    while (this.#isWanted && !signal.aborted) {
      // A browser has six connections to a host, so a hidden tab holds none of its own.
      if ((stream.background || !document.hidden) && performance.now() >= notBefore) {
        const retryAfter = await this.#read(stream, signal);
        notBefore = performance.now() + 1000 * retryAfter;
      }
      if (signal.aborted) return;
      // This is not awaited, because a request that hangs must not delay reopening the stream.
      if (!document.hidden || stream.pollsWhenHidden) {
        refreshing ??= this.refresh().finally(() => (refreshing = null));
      }
      await this.#pause(NO_STREAM_MS);
    }
  }

  /**
   * Read the stream until it ends. Its failure does not change the state, because a proxy or a
   * limit may refuse streams while plain requests still work.
   * @type {(stream: Stream, signal: AbortSignal) => Promise<number>} seconds to wait, if any
   */
  async #read(stream, signal) {
    const onAlive = () => {
      this.#isStreaming = true;
      this.answered();
    };
    try {
      await readStream(stream, onAlive, signal);
      return 0;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.retryAfter;
    } finally {
      this.#isStreaming = false;
    }
  }

  /** @param {number} ms how long to wait while the connection is open */
  async #pause(ms) {
    if (document.hidden) return nap(Math.max(ms, HIDDEN_MS), this.#signal);
    if (!this.isOpen) return nap(RETRY_MS * (1 + Math.random()), this.#signal);
    this.#wake = new AbortController();
    return nap(ms, this.#signal, this.#wake.signal);
  }

  get #isWanted() {
    return !this.#signal.aborted && !this.isFinal;
  }

  /** @param {State} state */
  #become(state) {
    if (state === this.state || this.#signal.aborted) return;
    this.state = state;
    if (state === "reconnecting") this.#wake.abort();
    this.onChange();
  }
}
