import { alreadySignedIn, arrive } from "../account/gates.js";
import { SIGN_UP_IS_CLOSED, closedNote } from "../account/closed-site.js";
import { mergeOffer } from "../account/merging.js";
import { returning } from "../account/returning.js";
import { send } from "../api/http.js";
import { lapsed, me } from "../api/session.js";
import { h } from "../ui/dom.js";
import { field, form, knownPassword } from "../ui/forms.js";
import { t } from "../ui/language.js";

/** @type {import("../ui/router.js").Page} */
export function page() {
  const account = me();
  if (account && !account.is_guest) return alreadySignedIn(t("Sign in"), account);
  const offer = account && mergeOffer();
  /** @param {Record<string, string>} values */
  async function signIn({ username, password }) {
    const session = await send("POST", "/tokens", { username, password }, { anonymous: true });
    await offer?.carryOut(session);
    await arrive(session);
  }
  const name = { autocomplete: "username", value: lapsed()?.username };
  return h(
    "div.narrow",
    h("h1", t("Sign in")),
    form(
      t("Sign in"),
      signIn,
      field(t("Username or email"), "username", name),
      knownPassword(t("Password"), "password"),
      offer?.choice,
    ),
    SIGN_UP_IS_CLOSED && closedNote(),
    h(
      "p.spread",
      h("a", { href: returning("/sign-up") }, t("Sign up")),
      h("a", { href: returning("/reset-password") }, t("Forgot your password?")),
    ),
  );
}
