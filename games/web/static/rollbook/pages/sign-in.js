import { send } from "../api/http.js";
import { me, setSession } from "../api/session.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { go } from "../ui/router.js";

/** @param {Record<string, string>} values */
async function signIn(values) {
  setSession(await send("POST", "/tokens", values));
  await go("/games");
}

/** @type {import("../ui/router.js").Page} */
export function page() {
  return h(
    "div.narrow",
    h("h1", "Sign in"),
    me()?.is_guest &&
      h("p.muted", "Signing in leaves this guest’s games behind. Sign up instead to keep them."),
    form(
      "Sign in",
      signIn,
      field("Username or email", "username", { autocomplete: "username" }),
      field("Password", "password", { type: "password", autocomplete: "current-password" }),
    ),
    h(
      "p.spread",
      h("a", { href: "/sign-up" }, "Sign up"),
      h("a", { href: "/reset-password" }, "Forgot your password?"),
    ),
  );
}
