// Verify an email address with the token that follows the "#" in the mailed link.

import { checkSession } from "../account/masthead.js";
import { send } from "../api/http.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

const SPENT = t(
  "This link has been used, has run out or was cut short. Your account’s page says whether the email is verified, and can send a new link.",
);

/** Wait for a tap before using the token, because mail scanners open links too. */
function ask() {
  async function verify() {
    const body = { token: location.hash.slice(1) };
    const verifying = send("POST", "/email-verifications/confirm", body, { anonymous: true });
    await verifying.catch(reword({ token: SPENT }));
    await go("/verify-email?done", { replace: true });
    await checkSession();
  }
  const effect = t("Go on only if the account that the mail names is yours.");
  return form(t("Verify my email"), verify, h("p", effect));
}

/** @type {import("../ui/router.js").Page} */
export function page({ query }) {
  const said = h("p", { role: "status" }, query.has("done") ? t("Your email is verified.") : SPENT);
  return h(
    "div.narrow",
    h("h1", t("Verify your email")),
    location.hash ? ask() : said,
    h("a", { href: "/account" }, t("My account")),
  );
}
