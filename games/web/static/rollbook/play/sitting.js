// Take a seat, creating a guest account first if nobody is signed in.

import { askToSignIn, mustSignIn } from "../account/closed-site.js";
import { give } from "../api/commands.js";
import { send } from "../api/http.js";
import { lapsed, me, setSession } from "../api/session.js";
import { playerName } from "../table/names.js";
import { confirmed } from "../ui/dialogs.js";
import { t, wantedLanguage } from "../ui/language.js";

/** @type {Promise<void> | null} so that two quick taps make one guest */
let becoming = null;

function becomeGuest() {
  // The page is in English if its catalogue failed to load, but the account should not be.
  becoming ??= send("POST", `/accounts/guest?lang=${wantedLanguage()}`)
    .then(setSession)
    .finally(() => (becoming = null));
  return becoming;
}

/** Become a guest if nobody is signed in. False if the player drew back, or has to sign in. */
export async function beSomeone() {
  if (mustSignIn()) {
    await askToSignIn();
    return false;
  }
  const lost = lapsed();
  if (lost) {
    const text = t(
      "You were signed out of {name}. You can bring a guest’s games there when you sign in again.",
      { name: playerName(lost) },
    );
    if (!(await confirmed({ title: t("Play as a guest?"), text, yes: t("Play as a guest") })))
      return false;
  }
  if (!me()) await becomeGuest();
  return true;
}

/**
 * Give a command that takes a seat, as a new guest if nobody is signed in.
 * @type {(path: string, body: object) => Promise<Api.Game | null>} null if the player drew back
 */
export const sitDown = async (path, body) => ((await beSomeone()) ? give(path, body) : null);
