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

/** @type {StoredMap<{account?: string, club: string, filing: Filing}>} by the result's id */
const unfiled = new StoredMap("unfiled");

/** @type {Stored<{club: string, filing: Filing}[]>} the latest first */
const started = new Stored("localStorage", "started-in-clubs");

const fileWaiting = serially(async () => {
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
    unfiled.at(filing.id).set(null);
  }
});

/** @type {(club: string, filing: Filing) => void} */
export function fileSoon(club, filing) {
  unfiled.at(filing.id).set({ account: me()?.id, club, filing });
  started.set([{ club, filing }, ...(started.get() ?? [])].slice(0, REMEMBERED));
  fileWaiting();
}

/** @type {(earlier: string, id: string) => void} file a repeat with the same club and members */
export function fileLike(earlier, id) {
  const found = started.get()?.find(({ filing }) => filing.id === earlier);
  if (found) fileSoon(found.club, { ...found.filing, id });
}

/** @type {(guest: string, account: string) => void} */
export function handOverFilings(guest, account) {
  for (const waiting of unfiled.values()) {
    if (waiting.account === guest) unfiled.at(waiting.filing.id).set({ ...waiting, account });
  }
}

export function keepFiling() {
  addEventListener("online", fileWaiting);
  setInterval(fileWaiting, RETRY_MS);
  fileWaiting();
}
