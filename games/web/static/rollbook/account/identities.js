// List the outside accounts, such as Apple's or Google's, that can sign in to this one.

import { send } from "../api/http.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { visit } from "../ui/router.js";
import { panel } from "../ui/tables.js";

/** @type {(identity: Api.Identity, isLastWayIn: boolean) => HTMLElement} */
function line({ id, provider, email, last_used_at }, isLastWayIn) {
  const name = provider.charAt(0).toUpperCase() + provider.slice(1);
  async function unlink() {
    const text = t(
      "Signing in with {provider} will no longer open this account, and only an app can link it again. Your devices stay signed in.",
      { provider: name },
    );
    // Translators: {provider} is a company, such as Apple or Google.
    const title = t("Unlink {provider}?", { provider: name });
    if (!(await confirmed({ title, text, yes: t("Unlink") }))) return;
    await send("DELETE", `/me/identities/${id}`).finally(() => visit({ quietly: true }));
    toast(t("{provider} is unlinked.", { provider: name }));
  }
  const when = ago(last_used_at);
  // Translators: {when} is "just now", a time such as "3 days ago", or a date.
  const details = email ? t("{email}, used {when}", { email, when }) : t("used {when}", { when });
  return h(
    "li.spread",
    h("div.device", h("p", name), h("small.muted", details)),
    !isLastWayIn && button(t("Unlink"), unlink),
  );
}

/** @type {(linked: Api.Identity[], account: Api.Account) => HTMLElement | false} */
export function identities(linked, { has_password }) {
  const isLastWayIn = linked.length === 1 && !has_password;
  const lines = linked.map((identity) => line(identity, isLastWayIn));
  return (
    lines.length > 0 &&
    panel(
      t("Linked sign-ins"),
      h("ul.roster", lines),
      isLastWayIn &&
        h("p.muted", t("It is your only way to sign in. To unlink it, set a password.")),
    )
  );
}
