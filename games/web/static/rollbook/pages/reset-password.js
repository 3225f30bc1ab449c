// Ask for a reset mail, or set a new password with the token that follows the "#" in its link.

import { checkSession } from "../account/masthead.js";
import { signInLink } from "../account/returning.js";
import { ApiError, send } from "../api/http.js";
import { me } from "../api/session.js";
import { playerName } from "../table/names.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { field, form, newPassword } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";

const SPENT = t("This link has been used, has run out or was cut short.");

function ask() {
  const sent = h("p", { role: "status" });
  /** @param {Record<string, string>} values */
  async function submit(values) {
    await send("POST", "/password-resets", values, { anonymous: true });
    sent.textContent = t("If an account has the address {email}, a link is on its way.", {
      email: values.email,
    });
  }
  const email = field(t("Email"), "email", { type: "email", autocomplete: "email" });
  return [form(t("Send me a link"), submit, email), sent, signInLink("a", t("Back to signing in"))];
}

/** @param {string} token */
async function choose(token) {
  const askAgain = h("a", { href: "/reset-password" }, t("Ask for a new link"));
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
    toast(t("The password of {name} is changed. Sign in with it.", { name }));
    await go("/sign-in", { replace: true });
  }

  const current = me();
  const isAnother = current && current.id !== owner.id;
  return [
    h(
      "p.place",
      t("This link sets the password of {name}.", { name }),
      isAnother && [
        " ",
        t("You are signed in as {name}, and that account will not change.", {
          name: playerName(current),
        }),
      ],
    ),
    form(
      t("Set my password"),
      submit,
      // This tells a password manager which account the new password is for.
      h("input", { hidden: true, autocomplete: "username", value: owner.username }),
      newPassword(t("New password"), "new_password"),
    ),
    askAgain,
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page() {
  const token = location.hash.slice(1);
  return h("div.narrow", h("h1", t("Reset your password")), token ? await choose(token) : ask());
}
