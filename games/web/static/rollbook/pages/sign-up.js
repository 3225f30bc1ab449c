import { send } from "../api/http.js";
import { me, setSession } from "../api/session.js";
import { h } from "../ui/dom.js";
import { field, form, newPassword } from "../ui/forms.js";
import { go } from "../ui/router.js";

/** @param {Record<string, string>} values */
async function signUp(values) {
  setSession(await send("POST", me()?.is_guest ? "/me/upgrade" : "/accounts", values));
  await go("/games");
}

/** @type {import("../ui/router.js").Page} */
export function page() {
  const email = { type: "email", autocomplete: "email", required: false };
  return h(
    "div.narrow",
    h("h1", "Sign up"),
    h(
      "p.muted",
      "Pick a name, play on any device and earn a rating.",
      me()?.is_guest && " Your games as a guest come with you.",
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
    ),
    h("p", "Have an account? ", h("a", { href: "/sign-in" }, "Sign in")),
  );
}
