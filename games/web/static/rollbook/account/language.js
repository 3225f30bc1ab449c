// Keep this device's language and the account's the same.

import { ApiError, send } from "../api/http.js";
import { me, setAccount, watchSession } from "../api/session.js";
import { Stored, isAllStored } from "../api/storage.js";
import { serially } from "../api/time.js";
import { chosenLanguage, fetchCatalogue, language, wantedLanguage } from "../ui/language.js";
import { reloadAtNextVisit } from "../ui/router.js";

/** @type {Stored<{account: string | null}>} who made a choice here that no account has yet */
const unsaved = new Stored("localStorage", "unsaved-language");

/** A choice made while signed out goes only to an account that has never chosen. */
function isWaitingToSave() {
  const [account, choice] = [me(), unsaved.get()];
  if (!account || !choice) return false;
  return choice.account ? choice.account === account.id : !account.language;
}

export const saveLanguage = serially(async () => {
  if (!isWaitingToSave()) return;
  const code = wantedLanguage();
  try {
    setAccount(await send("PATCH", "/me", { language: code }));
    if (code === wantedLanguage()) unsaved.set(null);
  } catch (error) {
    // The choice stays on the device, and is sent again when the account is next checked.
    if (!(error instanceof ApiError)) throw error;
  }
});

/** @param {string} code */
export function chooseLanguage(code) {
  unsaved.set({ account: me()?.id ?? null });
  chosenLanguage.set(code);
}

function follow() {
  const saved = me()?.language;
  if (isWaitingToSave()) saveLanguage();
  else if (saved) {
    unsaved.set(null);
    chosenLanguage.set(saved);
    // The service worker caches it, so that the next start needs no network.
    if (wantedLanguage() !== language) fetchCatalogue(wantedLanguage());
  }
  reloadIfDifferent();
}

function reloadIfDifferent() {
  if (wantedLanguage() !== language && isAllStored()) reloadAtNextVisit();
}

export function followLanguage() {
  reloadIfDifferent(); // The catalogue may have failed to load.
  watchSession(follow);
  addEventListener("online", saveLanguage);
}
