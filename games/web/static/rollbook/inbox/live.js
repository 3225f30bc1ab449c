// Keep the count of unread notices up to date, along with the lists that notices affect.

import { Connection } from "../api/connection.js";
import { get, send } from "../api/http.js";
import { me, token, watchSession } from "../api/session.js";
import { serially } from "../api/time.js";
import { connectionNote } from "../ui/connection-note.js";
import { find, h, redraw } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { toastLink } from "../ui/notices.js";
import { watchAddress } from "../ui/router.js";
import { openLine } from "./line.js";
import { renewPush } from "./push.js";
import { noticePath, noticeText } from "./words.js";

/** Lists are also refreshed this often, for changes with no notice, such as a move elsewhere. */
const STALE_MS = 60_000;
const MOST_SHOWN = 99;

/** @typedef {(notice: Api.Notice | null) => unknown} Listener null if anything may have changed */

/** @type {Set<Listener>} */
const listeners = new Set();
let unread = 0;
let tellOtherTabs = () => {};

/** @type {(listener: Listener, signal: AbortSignal) => void} */
export function watchNotices(listener, signal) {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * Make a part of a page that is drawn again whenever there is news. A note above it says when
 * it could not be brought up to date.
 * @param {(refresh: () => Promise<void>) => Promise<import("../ui/dom.js").Child>} load
 * @param {AbortSignal} signal
 */
export async function following(load, signal) {
  const region = h("div.page");
  const refresh = serially(async () => redraw(region, await load(refresh)));
  const connection = new Connection(refresh, signal);
  /** @type {HTMLElement | undefined} */
  let note;
  connection.onChange = () => {
    note?.remove();
    if (!connection.isOpen) region.before((note = connectionNote(connection)));
  };
  // A hidden tab can wait, because `poll` refreshes when the tab is shown again.
  watchNotices(() => document.hidden || connection.refresh(), signal);
  connection.poll(() => STALE_MS);
  await refresh();
  return region;
}

/**
 * Give a command that changes what the lists hold, and then have every tab refresh its lists.
 * @template T
 * @param {Promise<T>} command
 */
export const changing = (command) => command.finally(() => (tellOtherTabs(), hear(null)));

/** @param {string} id that notice is read, and all before it */
export async function readUntil(id) {
  await send("POST", "/me/notices/read", { until: id });
  tellOtherTabs();
  recount();
}

/** Count again after a move, because the stream does not say when a notice becomes read. */
export const recountIfAny = () => unread && recount();

/** @param {Api.Notice} notice */
const isOnShow = (notice) =>
  !document.hidden && [noticePath(notice), "/inbox"].includes(location.pathname);

/** @param {number} count */
function showCount(count) {
  unread = count;
  const link = find("#inbox");
  link.ariaLabel = count ? tn("Inbox, {count} unread", "Inbox, {count} unread", count) : t("Inbox");
  find("#inbox .count").textContent = count > MOST_SHOWN ? `${MOST_SHOWN}+` : String(count || "");
  navigator.setAppBadge?.(count).catch(() => {});
}

const recount = serially(async () => {
  const asker = token();
  /** @type {Api.NoticePage | null} */
  const page = asker && (await get("/me/notices", { limit: 20 }).catch(() => null));
  if (!page || asker !== token()) return;
  // Marking one notice read also marks all before it. So the notices about the current page are
  // marked only if no others are unread.
  const seen = page.results.filter((notice) => !notice.read && isOnShow(notice));
  const allSeen = seen.length === page.unread;
  showCount(allSeen ? 0 : page.unread);
  if (!allSeen || !seen.length || location.pathname === "/inbox") return; // The inbox does it.
  await send("POST", "/me/notices/read", { until: seen[0].id }).then(tellOtherTabs, () => {});
});

/** @param {Api.Notice | null} notice */
function hear(notice) {
  if (!document.hidden) recount();
  if (notice && !notice.read && !document.hidden && !isOnShow(notice)) {
    toastLink(noticeText(notice), noticePath(notice));
  }
  // A listener that fails can be ignored, because its next run catches up.
  for (const listener of listeners) Promise.resolve(listener(notice)).catch(() => {});
}

export function followInbox() {
  let line = new AbortController();
  /** @type {string | null} */
  let bearer = null;
  let path = location.pathname;

  function follow() {
    const account = me();
    if (bearer === token()) return;
    bearer = token();
    line.abort();
    line = new AbortController();
    showCount(0);
    if (!account) return;
    tellOtherTabs = openLine(account.id, hear, line.signal);
    recount();
    renewPush();
  }

  watchSession(follow);
  watchAddress(() => {
    if (path !== location.pathname) recountIfAny();
    path = location.pathname;
  });
  document.addEventListener("visibilitychange", () => document.hidden || recount());
  follow();
}
