// List the outside accounts, such as Apple's or Google's, that can sign in to this one.

import { send } from "../api/http.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { ago, capitalised } from "../ui/format.js";
import { toast } from "../ui/notices.js";
import { visit } from "../ui/router.js";
import { panel } from "../ui/tables.js";

/** @type {(identity: Api.Identity, isLastWayIn: boolean) => HTMLElement} */
function line({ id, provider, email, last_used_at }, isLastWayIn) {
  const name = capitalised(provider);
  async function unlink() {
    const text =
      `Signing in with ${name} will no longer open this account, and only an app can link it ` +
      "again. Your devices stay signed in.";
    if (!(await confirmed({ title: `Unlink ${name}?`, text, yes: "Unlink" }))) return;
    await send("DELETE", `/me/identities/${id}`).finally(() => visit({ quietly: true }));
    toast(`${name} is unlinked.`);
  }
  const details = [email, `used ${ago(last_used_at)}`].filter(Boolean).join(", ");
  return h(
    "li.spread",
    h("div.device", h("p", name), h("small.muted", details)),
    !isLastWayIn && button("Unlink", unlink),
  );
}

/** @type {(linked: Api.Identity[], account: Api.Account) => HTMLElement | false} */
export function identities(linked, { has_password }) {
  const isLastWayIn = linked.length === 1 && !has_password;
  const lines = linked.map((identity) => line(identity, isLastWayIn));
  return (
    lines.length > 0 &&
    panel(
      "Linked sign-ins",
      h("ul.roster", lines),
      isLastWayIn && h("p.muted", "It is your only way to sign in. To unlink it, set a password."),
    )
  );
}
