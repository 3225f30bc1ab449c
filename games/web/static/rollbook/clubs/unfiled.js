// File what was started from a club's page. That takes a second request, which waits in storage
// until the server has answered, so a lost network or a reload does not leave a game unfiled.

import { ApiError, send } from "../api/http.js";
import { me } from "../api/session.js";
import { Stored, StoredMap } from "../api/storage.js";
import { serially } from "../api/time.js";
import { explain } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";

const RETRY_MS = 15_000;
const REMEMBERED = 20;

/** @typedef {{kind: string, id: string, members?: Record<string, string>}} Filing */
/** @typedef {{club: string, filing: Filing}} Started */

/** @type {StoredMap<Started & {account?: string}>} */
const unfiled = new StoredMap("unfiled");

/** @param {Started} one */
const slotOf = ({ club, filing }) => unfiled.at(`${club}:${filing.id}`);

/** @type {Stored<Started[]>} the latest first */
const started = new Stored("localStorage", "started-in-clubs");

export const fileWaiting = serially(async () => {
  for (const { account, club, filing } of unfiled.values()) {
    if (account !== me()?.id) continue;
    try {
      await send("POST", `/clubs/${club}/results`, filing);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status >= 500 || [0, 401, 429].includes(error.status)) return;
      if (error.code !== "already_filed") {
        toast(t("The club did not take it. {reason}", { reason: explain(error) }));
      }
    }
    slotOf({ club, filing }).set(null);
  }
});

/** @type {(club: string, filing: Filing) => void} */
export function fileSoon(club, filing) {
  slotOf({ club, filing }).set({ account: me()?.id, club, filing });
  started.set([{ club, filing }, ...(started.get() ?? [])].slice(0, REMEMBERED));
  fileWaiting();
}

/** @type {(id: string) => Started[]} how this device filed a recent game, sheet or contest */
export const startedHere = (id) => started.get()?.filter(({ filing }) => filing.id === id) ?? [];

/** @type {(guest: string, account: string) => void} */
export function handOverFilings(guest, account) {
  for (const waiting of unfiled.values()) {
    if (waiting.account === guest) slotOf(waiting).set({ ...waiting, account });
  }
}

export function keepFiling() {
  addEventListener("online", fileWaiting);
  setInterval(fileWaiting, RETRY_MS);
  fileWaiting();
}
