// Send the changes to score sheets that wait on this device: in order, from any page, each once.
//
// A change keeps one Idempotency-Key for good, so sending it again does no harm. It also says what
// its box held, so the server refuses it if somebody else has written there since.

import { post, randomText } from "../api/commands.js";
import { ApiError, get, withQuery } from "../api/http.js";
import { me, watchSession } from "../api/session.js";
import { nap, serially } from "../api/time.js";
import { explain } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { toastLink } from "../ui/notices.js";
import { dropChanges, noteSheet, saveChange, unsent, updateChange, viewer } from "./device.js";

/** @import { Change } from "./device.js" */

const RETRY_MS = 3000;

/** @param {Change} change whether it will be sent without anything more from the player */
export const isWaiting = (change) => !change.refusal && change.account === viewer();

/** @type {(a: Change, b: Change) => boolean} */
const sameBox = (a, b) => a.sheet === b.sheet && a.player === b.player && a.category === b.category;

/** @param {Omit<Change, "key" | "at" | "account">} change */
export function enqueue(change) {
  const at = Math.max(Date.now(), (unsent().at(-1)?.at ?? 0) + 1);
  saveChange({ ...change, key: randomText(), at, account: String(viewer()) });
  flush();
}

/**
 * Take a change back. If it may have reached the server, its opposite is sent after it.
 * @param {Change} change
 */
export function takeBack(change) {
  const { tried, key, entry, was } = change;
  if (tried) enqueue({ ...change, entry: was, was: entry, undoes: key, tried: false });
  else dropChanges([change]);
}

/** @param {Change} change */
function sendOne({ key, sheet, code, player, category, entry, was }) {
  const box = { player, category, expected_points: was?.points };
  const path = (/** @type {string} */ verb) => withQuery(`/sheets/${sheet}/${verb}`, { code });
  if (!entry) return post(path("clear"), box, key);
  const { dice, rolls, points, five_alike } = entry;
  const hand = dice ? { dice, rolls: rolls ?? undefined } : { points, five_alike };
  return post(path("entries"), { ...box, ...hand, replace: was !== null }, key);
}

/**
 * Mark a change as refused. Later changes to its box rested on it, so the last of them stands for
 * them all, and none is sent.
 * @type {(change: Change, error: ApiError) => void}
 */
function refuse(change, error) {
  const series = unsent().filter((each) => isWaiting(each) && sameBox(each, change));
  const last = series.pop();
  if (!last) return;
  if (last.undoes === change.key) return dropChanges([...series, last]);
  updateChange(last, { was: change.was, refusal: { code: error.code, words: explain(error) } });
  dropChanges(series);
  const page = `/sheets/${change.sheet}`;
  if (location.pathname !== page) {
    toastLink(t("An entry on a score sheet was refused."), withQuery(page, { code: change.code }));
  }
}

/** @returns {Promise<number | null>} the seconds to wait before trying again, or null if done */
async function sendWaiting() {
  for (let change; (change = unsent().find(isWaiting));) {
    if (!change.tried && navigator.onLine) updateChange(change, { tried: true });
    try {
      const sheet = await sendOne(change);
      if (change.account === viewer()) noteSheet(sheet);
      dropChanges([change]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.transient || [401, 429].includes(error.status)) {
        if (!change.failed) updateChange(change, { failed: true });
        return error.retryAfter;
      }
      // The page shows a refusal beside what the box holds, so that must be up to date.
      await get(`/sheets/${change.sheet}`, { code: change.code }).then(noteSheet, () => {});
      refuse(change, error);
    }
  }
  return null;
}

let retry = new AbortController();

/** Send what waits now, and keep trying if that fails. */
export const flush = serially(async () => {
  retry.abort();
  if (!me() || !unsent().some(isWaiting)) return;
  // Plain http has no locks. Two tabs may then send the same change, which its key makes harmless.
  const seconds = await (navigator.locks?.request("sheet-outbox", sendWaiting) ?? sendWaiting());
  if (seconds === null) return;
  const { signal } = (retry = new AbortController());
  nap(Math.max(RETRY_MS, 1000 * seconds), signal).then(() =>
    signal.aborted ? undefined : flush(),
  );
});

export function keepSending() {
  // This is also called when another tab adds a change, and that tab may be closed at any moment.
  watchSession(flush);
  flush();
}
