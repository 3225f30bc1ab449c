// Ask for a reset mail, or set a new password with the token that follows the "#" in its link.

import { checkSession } from "../account/masthead.js";
import { signInLink } from "../account/returning.js";
import { ApiError, send } from "../api/http.js";
import { me } from "../api/session.js";
import { playerName } from "../table/names.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { field, form, newPassword } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";

const SPENT = "This link has been used, has run out or was cut short.";

function ask() {
  const sent = h("p", { role: "status" });
  /** @param {Record<string, string>} values */
  async function submit(values) {
    await send("POST", "/password-resets", values, { anonymous: true });
    sent.textContent = `If an account has the address ${values.email}, a link is on its way.`;
  }
  const email = field("Email", "email", { type: "email", autocomplete: "email" });
  return [form("Send me a link", submit, email), sent, signInLink("a", "Back to signing in")];
}

/** @param {string} token */
async function choose(token) {
  const askAgain = h("a", { href: "/reset-password" }, "Ask for a new link");
  /** @type {Api.Player} */
  let owner;
  try {
    owner = await send("POST", "/password-resets/check", { token }, { anonymous: true });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 400)) throw error;
    return [h("p.error", { role: "alert" }, SPENT), askAgain];
  }
  const name = playerName(owner);

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const body = { token, ...values };
    await send("POST", "/password-resets/confirm", body, { anonymous: true }).catch(
      reword({ token: SPENT }),
    );
    await checkSession();
    toast(`The password of ${name} is changed. Sign in with it.`);
    await go("/sign-in", { replace: true });
  }

  const current = me();
  const isAnother = current && current.id !== owner.id;
  return [
    h(
      "p.place",
      `This link sets the password of ${name}.`,
      isAnother &&
        ` You are signed in as ${playerName(current)}, and that account will not change.`,
    ),
    form(
      "Set my password",
      submit,
      // This tells a password manager which account the new password is for.
      h("input", { hidden: true, autocomplete: "username", value: owner.username }),
      newPassword("New password", "new_password"),
    ),
    askAgain,
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page() {
  const token = location.hash.slice(1);
  return h("div.narrow", h("h1", "Reset your password"), token ? await choose(token) : ask());
}
