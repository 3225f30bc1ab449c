import { alreadySignedIn } from "../account/gates.js";
import { SIGN_UP_IS_CLOSED, signInOffer } from "../account/closed-site.js";
import { signInLink } from "../account/returning.js";
import { signUp } from "../account/signing-up.js";
import { me } from "../api/session.js";
import { h } from "../ui/dom.js";
import { field, form, newPassword } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { SITE_NAME } from "../ui/router.js";

/** @type {import("../ui/router.js").Page} */
export function page() {
  const account = me();
  if (account && !account.is_guest) return alreadySignedIn("Sign up", account);
  if (SIGN_UP_IS_CLOSED) return h("div.narrow", h("h1", t("Sign up")), signInOffer());
  const href = document.querySelector("#terms")?.getAttribute("href");
  const email = { type: "email", autocomplete: "email", required: false };
  return h(
    "div.narrow",
    h("h1", "Sign up"),
    h(
      "p.muted",
      "Pick a name, play on any device and earn a rating.",
      account && " Your games as a guest come with you.",
    ),
    form(
      "Sign up",
      signUp,
      field(
        "Username",
        "username",
        { autocomplete: "username" },
        "3 to 30 letters, digits, _ or -.",
      ),
      newPassword("Password", "password"),
      field("Email", "email", email, "Optional, and only for resetting your password."),
      href &&
        h("p", "By signing up you accept ", h("a", { href }, `the terms of ${SITE_NAME}`), "."),
    ),
    h("p", "Have an account? ", signInLink("a", "Sign in")),
  );
}
