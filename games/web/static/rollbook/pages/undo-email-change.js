// Undo a change of email with the token that follows the "#" in the link sent to the old address.

import { checkSession } from "../account/masthead.js";
import { send } from "../api/http.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

const SPENT = t(
  "This link has been used, has run out or was cut short. Open it again from the mail.",
);

/** Wait for a tap before using the token, because mail scanners open links too. */
function ask() {
  async function undo() {
    const body = { token: location.hash.slice(1) };
    const undoing = send("POST", "/email-changes/undo", body, { anonymous: true });
    await undoing.catch(reword({ token: SPENT }));
    await go("/undo-email-change?done", { replace: true });
    await checkSession();
  }
  const effect = t(
    "If it was not you who changed your account’s email, undo it. The old address comes back, every device is signed out, and you are mailed a link to choose a new password.",
  );
  return form(t("Undo the change"), undo, h("p", effect));
}

/** @type {import("../ui/router.js").Page} */
export function page({ query }) {
  const done = t(
    "Your old address is back, and every device is signed out. A link to choose a new password is on its way there.",
  );
  const said = h("p", { role: "status" }, query.has("done") ? done : SPENT);
  return h("div.narrow", h("h1", t("Undo an email change")), location.hash ? ask() : said);
}
