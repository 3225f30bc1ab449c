import { get, getAll, send } from "../api/http.js";
import { me, setAccount, setSession } from "../api/session.js";
import { playerPath } from "../table/seats.js";
import { DANGER, PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { field, form, newPassword } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { go, visit } from "../ui/router.js";
import { saveJson } from "../ui/sharing.js";
import { empty, loading } from "../ui/states.js";

/** @type {(title: string, ...content: import("../ui/dom.js").Child[]) => HTMLElement} */
const panel = (title, ...content) => h("section.panel.stack", h("h2", title), content);

/** @type {(method: string, path: string, done: string, body?: object) => Promise<void>} */
async function change(method, path, done, body) {
  await send(method, path, body);
  toast(done);
  await visit();
}

/** @param {string} path what to delete: this token, or the whole account */
async function leave(path) {
  await send("DELETE", path);
  setSession(null);
  await go("/");
}

async function deleteAccount() {
  const text =
    "Your name, email and devices go for good. Past games stay, with your initials only.";
  if (await confirmed({ title: "Delete your account?", text, yes: "Delete it" }))
    await leave("/me");
}

/** @param {Api.Device} device */
function deviceLine({ id, device, current, last_used_at }) {
  const signOut = () => change("DELETE", `/tokens/${id}`, "That device is signed out.");
  return h(
    "li.spread",
    h("small.device", device || "Unknown device", h("p.muted", `Used ${ago(last_used_at)}`)),
    current ? h("span.tag", "This device") : button("Sign it out", signOut),
  );
}

/** @param {Api.Account} account */
function settings({ username, email }) {
  const current = { type: "password", autocomplete: "current-password" };
  return [
    panel(
      "Name and email",
      form(
        "Save",
        (values) => change("PATCH", "/me", "Saved.", values),
        field("Username", "username", { value: username, autocomplete: "username" }),
        field("Email", "email", { value: email, type: "email", required: false }),
      ),
    ),
    panel(
      "Password",
      form(
        "Change password",
        (values) => change("POST", "/me/password", "Your password is changed.", values),
        h("input", { hidden: true, autocomplete: "username", value: username }), // for password managers
        field("Current password", "current_password", current),
        newPassword("New password", "new_password"),
      ),
    ),
    panel(
      "Devices",
      loading(async () => h("ul.roster", (await getAll("/tokens")).map(deviceLine))),
    ),
  ];
}

const guestOffer = () =>
  panel(
    "You are playing as a guest",
    h("p.muted", "Only this browser knows you. Sign up to keep your games and earn a rating."),
    h(
      "div.actions",
      h("a.button", PRIMARY, { href: "/sign-up" }, "Sign up"),
      h("a.button", { href: "/sign-in" }, "Sign in"),
    ),
  );

/** @type {import("../ui/router.js").Page} */
export async function page() {
  try {
    if (me()) setAccount(await get("/me"));
  } catch (error) {
    if (me()) throw error; // otherwise the token had expired
  }
  const account = me();
  if (!account) {
    const signIn = h("a.button", PRIMARY, { href: "/sign-in" }, "Sign in");
    return h("div.narrow", h("h1", "Account"), empty("You are not signed in.", signIn));
  }
  return h(
    "div.narrow",
    h("h1", account.username),
    h(
      "div.actions",
      h("a.button", { href: playerPath(account.username) }, "My stats"),
      !account.is_guest && button("Sign out", () => leave("/tokens/current")),
    ),
    account.is_guest ? guestOffer() : settings(account),
    panel(
      "Your data",
      h(
        "div.actions",
        button("Download it all", async () => saveJson("rollbook.json", await get("/me/export"))),
        button("Delete my account", deleteAccount, DANGER),
      ),
    ),
  );
}
