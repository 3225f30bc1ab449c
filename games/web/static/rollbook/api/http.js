// Requests to the API. Every failure is thrown as an ApiError.

import { setSession, token } from "./session.js";

const TIMEOUT_MS = 15_000;
const UNREACHABLE = {
  status: 0,
  code: "unreachable",
  detail: "The server cannot be reached. Check your connection and try again.",
};

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

export class ApiError extends Error {
  /** @param {Pick<Api.Problem, "status" | "code" | "detail" | "errors">} problem */
  constructor({ status, code, detail, errors }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors ?? [];
  }

  /** Whether the request may have been lost on the way there, or its answer on the way back. */
  get transient() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {string} path with a query, of which the empty values are left out
 * @param {Query} query
 */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/**
 * @param {string} method
 * @param {string} path under /api/v1
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, headers) {
  const bearer = token();
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new ApiError(UNREACHABLE);
  }
  if (response.ok) return answer;
  if (bearer && answer?.code === "not_authenticated") {
    if (bearer === token()) setSession(null);
    if (method === "GET") return send(method, path); // most pages need no account
    answer.detail = "You have been signed out. Sign in to go on.";
  }
  throw new ApiError(answer?.code ? answer : UNREACHABLE);
}

/** @type {(path: string, query?: Query) => Promise<any>} */
export const get = (path, query = {}) => send("GET", withQuery(path, query));

/**
 * Follow a list's `next`, on this origin whatever a proxy made of the link's.
 * @param {string} next
 */
export const getNext = (next) => get(next.replace(/^.*?\/api\/v1/, ""));

/**
 * Every row of a list.
 * @param {string} path
 * @param {Query} [query]
 * @returns {Promise<any[]>}
 */
export async function getAll(path, query) {
  let page = await get(path, { ...query, limit: 200 });
  const rows = [...page.results];
  while (page.next) rows.push(...(page = await getNext(page.next)).results);
  return rows;
}
