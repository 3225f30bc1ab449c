// Tell visitors that a site whose sign-up is closed gives them no account, not even a guest's.
// On such a site, theme.css hides every link to the sign-up page.

import { me } from "../api/session.js";
import { PRIMARY } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { signInLink } from "./returning.js";

export const SIGN_UP_IS_CLOSED = document.body.dataset.signUp === "closed";

/** Whether the visitor has no account, and cannot become a guest. */
export const mustSignIn = () => SIGN_UP_IS_CLOSED && !me();

export const closedNote = () =>
  h("p", t("Sign-up is closed on this site. Ask whoever runs it for an account."));

export const signInOffer = () => [
  closedNote(),
  h("div.actions", signInLink("a.button", PRIMARY, t("Sign in"))),
];

export const askToSignIn = () => dialog(t("Sign in first"), signInOffer);
