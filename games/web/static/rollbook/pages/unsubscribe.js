// Turn off reminders by mail, with the token in a mail's link.

import { send } from "../api/http.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

const DONE = t("You will get no more reminders by email.");
const BROKEN = t(
  "This link was cut short, or is for an address that the account no longer has. You can turn the reminders off on your account’s page.",
);

/**
 * Wait for a tap before using the token, because mail scanners open links too.
 * @param {string} token
 */
function ask(token) {
  async function unsubscribe() {
    const sending = send("POST", "/email-unsubscriptions", { token }, { anonymous: true });
    await sending.catch(reword({ token: BROKEN }));
    await go("/unsubscribe?done", { replace: true });
  }
  const effect = t("This stops the emails that warn you before a turn runs out.");
  return form(t("Unsubscribe"), unsubscribe, h("p", effect));
}

/** @type {import("../ui/router.js").Page} */
export function page({ query }) {
  const token = query.get("token");
  return h(
    "div.narrow",
    h("h1", t("Reminders by email")),
    token ? ask(token) : h("p", { role: "status" }, query.has("done") ? DONE : BROKEN),
    h("a", { href: "/account" }, t("My account")),
  );
}
