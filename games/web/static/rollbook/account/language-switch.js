// Let the player choose a language. A switch reloads the page, so it first makes sure that the
// page will come back, and with everything that was entered.

import { me } from "../api/session.js";
import { isAllStored } from "../api/storage.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { find, h } from "../ui/dom.js";
import { LANGUAGES, fetchCatalogue, language, t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { isServerUp } from "../ui/router.js";
import { keepTyped, saveTyped, wouldLoseTyped } from "../ui/typed-input.js";
import { chooseLanguage, saveLanguage } from "./language.js";

/** @type {(code: string) => Promise<boolean>} */
async function canOpenIn(code) {
  const canReload = Boolean(navigator.serviceWorker?.controller) || (await isServerUp());
  return canReload && (await fetchCatalogue(code)) !== null;
}

/** @param {string} code */
async function switchTo(code) {
  if (code === language) {
    // It may have been only the browser's language until now.
    chooseLanguage(code);
    return saveLanguage();
  }
  if (!(await canOpenIn(code))) {
    return toast(t("That language has to be fetched first. Check your connection and try again."));
  }
  const question = {
    title: t("Change the language now?"),
    text: t("You will have to enter the password, or choose the file, on this page again."),
    yes: t("Change it"),
  };
  if (wouldLoseTyped() && !(await confirmed(question))) return;
  saveTyped();
  if (isAllStored()) chooseLanguage(code);
  if (isAllStored()) return location.reload();
  toast(t("This browser cannot store your choice. Change the browser’s own language instead."));
}

async function offerLanguages() {
  const code = await dialog(t("Language"), (close) => [
    Object.entries(LANGUAGES).map(([code, { name }]) => {
      const current = code === language && [PRIMARY, { "aria-current": true, autofocus: true }];
      return button(name, () => close(code), { lang: code }, current);
    }),
    me() && h("small.muted", t("Your emails and notifications use it too.")),
  ]);
  if (code) await switchTo(code);
}

export function drawLanguageSwitch() {
  keepTyped();
  const globe = find("#language");
  Object.assign(globe, { ariaLabel: t("Language"), onclick: offerLanguages, hidden: false });
  // The masthead is hidden at a table on a short screen, and has no room with enlarged text.
  const named = h("button", { type: "button", onclick: offerLanguages });
  named.append(globe.children[0].cloneNode(true), LANGUAGES[language].name);
  find("footer").append(named);
}
