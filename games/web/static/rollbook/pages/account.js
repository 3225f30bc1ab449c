import { devices } from "../account/devices.js";
import { SIGN_UP_IS_CLOSED, closedNote } from "../account/closed-site.js";
import { verification } from "../account/email.js";
import { needsSignIn, signOut } from "../account/gates.js";
import { identities } from "../account/identities.js";
import { preferences } from "../account/preferences.js";
import { profile } from "../account/profile.js";
import { signInLink, signUpButton } from "../account/returning.js";
import { get, getAll, send } from "../api/http.js";
import { me, setAccount, setSession } from "../api/session.js";
import { forgetSheets } from "../sheets/device.js";
import { playerName } from "../table/names.js";
import { playerPath } from "../table/seats.js";
import { DANGER, PRIMARY, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form, knownPassword, newPassword } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, visit } from "../ui/router.js";
import { download } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";

/** @type {(account: Api.Account, linked: unknown[]) => Promise<void>} */
async function leave({ has_password, email }, linked) {
  const question = {
    title: t("Sign out with no password?"),
    text: t("This account has no password. To sign in here again, set one first."),
    yes: t("Sign out anyway"),
    no: t("Stay signed in"),
  };
  const hasWayBack = has_password || email || linked.length > 0;
  if ((hasWayBack || (await confirmed(question))) && (await signOut())) await go("/");
}

/** @type {(method: string, path: string, done: string) => (body: object) => Promise<void>} */
const change = (method, path, done) => async (body) => {
  await send(method, path, body);
  toast(done);
  await visit();
};

/** @param {Api.Account} account */
function deleteAccount({ has_password }) {
  /** @param {Record<string, string>} values */
  async function erase(values) {
    await send("DELETE", "/me", values);
    forgetSheets();
    setSession(null);
    toast(t("Your account is deleted."));
    await go("/");
  }
  const effect = t(
    "Your name, email and devices go for good. Games that you are playing are resigned, and tables that you opened are cancelled. Past games stay, with your initials only.",
  );
  const password = has_password && knownPassword(t("Your password"), "current_password");
  return dialog(t("Delete your account?"), () =>
    form([tx("account", "Delete it"), DANGER], erase, h("p", effect), password),
  );
}

/** @type {(account: Api.Account, signal: AbortSignal) => HTMLElement[]} */
const settings = ({ username, email, has_password }, signal) => [
  panel(
    t("Name and email"),
    email && verification(signal),
    form(
      t("Save"),
      change("PATCH", "/me", t("Saved.")),
      field(t("Username"), "username", { value: username, autocomplete: "username" }),
      field(t("Email"), "email", { value: email, type: "email", required: false }),
      has_password && knownPassword(t("Password, to confirm"), "current_password"),
    ),
  ),
  panel(
    t("Password"),
    form(
      has_password ? t("Change password") : t("Set a password"),
      change(
        "POST",
        "/me/password",
        has_password ? t("Your password is changed.") : t("Your password is set."),
      ),
      h("input", { hidden: true, autocomplete: "username", value: username }), // for password managers
      has_password
        ? knownPassword(t("Current password"), "current_password")
        : h("p", t("You have none yet. With one, you can sign in by name or email.")),
      newPassword(t("New password"), "new_password"),
      h("p.muted", t("This signs your other devices out.")),
    ),
  ),
];

const guestOffer = () =>
  panel(
    t("You are playing as a guest"),
    SIGN_UP_IS_CLOSED
      ? closedNote()
      : h(
          "p.muted",
          t("Only this browser knows you. Sign up to keep your games and earn a rating."),
        ),
    h("div.actions", signUpButton(PRIMARY), signInLink("a.button", t("Sign in"))),
  );

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  if (me()) setAccount(await get("/me"));
  const account = me();
  if (!account)
    return h("div.narrow", h("h1", t("Account")), needsSignIn(t("You are not signed in.")));
  const linked = account.is_guest ? [] : await getAll("/me/identities");
  return h(
    "div.narrow",
    h("h1", playerName(account)),
    h(
      "div.actions",
      h("a.button", { href: playerPath(account) }, t("My stats")),
      !account.is_guest && button(t("Sign out"), () => leave(account, linked)),
    ),
    account.is_guest && guestOffer(),
    profile(account),
    preferences(account),
    !account.is_guest && [
      settings(account, signal),
      identities(linked, account),
      panel(t("Devices"), devices(signal)),
    ],
    panel(
      t("Your data"),
      h(
        "div.actions",
        button(t("Download it all"), () => download("/me/export", "my-data.json")),
        button(t("Delete my account"), () => deleteAccount(account), DANGER),
      ),
    ),
  );
}
