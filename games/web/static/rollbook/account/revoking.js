// Delete the tokens that this device has stopped using. A token waits in storage until the server
// has confirmed that, so signing out works without a network and still takes full effect later.

import { ApiError, send } from "../api/http.js";
import { Stored } from "../api/storage.js";
import { serially, sleep } from "../api/time.js";

const RETRY_MS = 30_000;
/** The player is not kept waiting for longer than this. */
const PATIENCE_MS = 2000;

/** @type {Stored<string[]>} */
const dropped = new Stored("localStorage", "dropped-tokens");

/** @type {(token: string) => Promise<boolean>} whether the token is now dead */
async function tryToDelete(token) {
  const options = { anonymous: true, headers: { Authorization: `Bearer ${token}` } };
  try {
    await send("DELETE", "/tokens/current", undefined, options);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 401;
  }
}

const deleteDropped = serially(async () => {
  for (const token of dropped.get() ?? []) {
    if (!(await tryToDelete(token))) return;
    const rest = dropped.get()?.filter((each) => each !== token);
    dropped.set(rest?.length ? rest : null);
  }
});

/** @param {string} token */
export async function revoke(token) {
  dropped.set([...(dropped.get() ?? []), token]);
  await Promise.race([deleteDropped(), sleep(PATIENCE_MS)]);
}

export function keepRevoking() {
  addEventListener("online", deleteDropped);
  setInterval(deleteDropped, RETRY_MS);
  deleteDropped();
}
