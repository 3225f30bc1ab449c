// Send requests to the API. Every failure is thrown as an ApiError.

import { language } from "../ui/language.js";
import { lapse, token } from "./session.js";
import { checkTime, sleep } from "./time.js";

const TIMEOUT_MS = 15_000;
const SLOW_MS = 1200;
/** The server did nothing when it answers with these codes, so any request is safe to retry. */
const BUSY = ["game_busy", "import_busy", "sheet_busy", "server_busy", "too_many_requests"];
const BUSY_TRIES = 3;

/** @typedef {string | number | boolean | null | undefined} Parameter */
/** @typedef {Record<string, Parameter | Parameter[]>} Query */
/**
 * @typedef {object} Options
 * @property {object} [body] is sent as JSON, unless it is a file
 * @property {Record<string, string>} [headers]
 * @property {boolean} [anonymous] leaves the token out, so that a revoked one cannot cause a 401
 * @property {AbortSignal} [signal]
 * @property {boolean} [keepalive] lets it outlive the page
 */

export class ApiError extends Error {
  /** What to tell the player, where the caller knows better than `explain`. */
  words = "";

  /**
   * @param {Pick<Api.Problem, "status" | "code" | "errors" | "suspended">} problem
   * @param {number} [retryAfter] in seconds
   */
  constructor({ status, code, errors, suspended }, retryAfter = 0) {
    super(code);
    this.status = status;
    this.code = code;
    this.errors = errors ?? [];
    this.suspended = suspended ?? false;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request may yet succeed, or did so and its answer was lost. */
  get transient() {
    return [0, 502, 503, 504].includes(this.status) || BUSY.includes(this.code);
  }

  /** Whether the server may have carried out the request, though no answer says so. */
  get inDoubt() {
    return this.transient && !BUSY.includes(this.code);
  }
}

/** @returns {never} */
export function unreachable() {
  throw new ApiError({ status: 0, code: "unreachable" });
}

/**
 * @param {string} path
 * @param {Query} query an empty value is left out, and an array repeats its name
 */
export function withQuery(path, query) {
  const given = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => ((value ?? "") === "" ? [] : [[name, String(value)]])),
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * Make a request and leave the response's body unread, for streams and downloads. For JSON,
 * use `send`.
 * @param {string} method
 * @param {string} path under /api/v1
 * @param {Options} [options]
 */
export async function request(method, path, { body, headers, anonymous, ...rest } = {}) {
  const bearer = anonymous ? null : token();
  const isFile = body instanceof Blob;
  const url = new URL(`/api/v1${path}`, location.origin);
  if (!url.searchParams.has("lang")) url.searchParams.set("lang", language);
  const response = await fetch(url.href, {
    method,
    body: isFile ? body : body && JSON.stringify(body),
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      ...headers,
    },
    cache: "no-store", // A cached response's Date header would set our clock back.
    ...rest,
  }).catch(unreachable);
  checkTime(response.headers.get("Date"));
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  if (!problem?.code) unreachable(); // This came from a proxy, not from the API.
  if (bearer && problem.code === "not_authenticated") lapse(bearer);
  throw new ApiError(problem, Number(response.headers.get("Retry-After")));
}

/**
 * @param {string} method
 * @param {string} path under /api/v1
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, options) {
  for (let tries = 1; ; tries++) {
    const done = noteWait();
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await request(method, path, { body, signal, ...options });
      return JSON.parse((await response.text().catch(unreachable)) || "null");
    } catch (error) {
      if (!(error instanceof ApiError && BUSY.includes(error.code) && tries < BUSY_TRIES)) {
        throw error;
      }
      await sleep(1000 * error.retryAfter);
    } finally {
      done();
    }
  }
}

const slow = new Set();
/** @type {(waiting: boolean) => void} */
let onWait = () => {};

/** @param {typeof onWait} listener told whether any request is taking long */
export function watchWaits(listener) {
  onWait = listener;
}

function noteWait() {
  const timer = setTimeout(() => onWait(slow.add(timer).size > 0), SLOW_MS);
  return () => {
    clearTimeout(timer);
    if (slow.delete(timer)) onWait(slow.size > 0);
  };
}

/** @type {(path: string, query?: Query) => Promise<any>} */
export const get = (path, query = {}) => send("GET", withQuery(path, query));

/**
 * Fetch a list's `next` page from this origin, since a proxy may have changed the link's host.
 * @param {string} next
 */
export const getNext = (next) => get(next.replace(/^.*?\/api\/v1/, ""));

/**
 * Yield a list's rows, fetching each page only when it is needed.
 * @param {string} path
 * @param {Query} query
 * @returns {AsyncGenerator<any>}
 */
export async function* rows(path, query) {
  let page = await get(path, query);
  yield* page.results;
  while (page.next) yield* (page = await getNext(page.next)).results;
}

/** @type {(path: string, query?: Query) => Promise<any[]>} every row of a list */
export async function getAll(path, query) {
  const all = [];
  for await (const row of rows(path, { ...query, limit: 200 })) all.push(row);
  return all;
}

/**
 * Fetch a list's first rows. One more is asked for, to learn whether the list goes on.
 * @type {(path: string, amount: number, query?: Query) => Promise<{found: any[], hasMore: boolean}>}
 */
export async function getFirst(path, amount, query) {
  const found = [];
  for await (const row of rows(path, { ...query, limit: Math.min(amount + 1, 200) })) {
    if (found.length === amount) return { found, hasMore: true };
    found.push(row);
  }
  return { found, hasMore: false };
}
