import { alreadySignedIn } from "../account/gates.js";
import { SIGN_UP_IS_CLOSED, signInOffer } from "../account/closed-site.js";
import { signInLink } from "../account/returning.js";
import { signUp } from "../account/signing-up.js";
import { me } from "../api/session.js";
import { h } from "../ui/dom.js";
import { field, form, newPassword } from "../ui/forms.js";
import { t, tr } from "../ui/language.js";
import { SITE_NAME } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export function page() {
  const account = me();
  if (account && !account.is_guest) return alreadySignedIn(t("Sign up"), account);
  if (SIGN_UP_IS_CLOSED) return h("div.narrow", h("h1", t("Sign up")), signInOffer());
  const href = document.querySelector("#terms")?.getAttribute("href");
  const email = { type: "email", autocomplete: "email", required: false };
  return h(
    "div.narrow",
    h("h1", t("Sign up")),
    h(
      "p.muted",
      t("Pick a name, play on any device and earn a rating."),
      account && [" ", t("Your games as a guest come with you.")],
    ),
    form(
      t("Sign up"),
      signUp,
      field(
        t("Username"),
        "username",
        { autocomplete: "username" },
        t("3 to 30 letters, digits, _ or -."),
      ),
      newPassword(t("Password"), "password"),
      field(t("Email"), "email", email, t("Optional, and only for resetting your password.")),
      href &&
        h(
          "p",
          tr("By signing up you accept <link>the terms of {site}</link>.", {
            site: SITE_NAME,
            link: (words) => h("a", { href }, words),
          }),
        ),
    ),
    h("p", t("Have an account?"), " ", signInLink("a", t("Sign in"))),
  );
}
