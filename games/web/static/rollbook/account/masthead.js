// Keep the masthead, and the page under it, in step with who is signed in.

import { SIGN_UP_IS_CLOSED } from "./closed-site.js";
import { get } from "../api/http.js";
import { isSignedUp, lapsed, me, setAccount, setSession, watchSession } from "../api/session.js";
import { playerName } from "../table/names.js";
import { button } from "../ui/controls.js";
import { find, h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { fitMenu, startMenu } from "../ui/menu.js";
import { visit, watchAddress } from "../ui/router.js";
import { returning, signInLink } from "./returning.js";

function draw() {
  const [banner, lost] = [find("#signed-out"), lapsed()];
  for (const link of [find("#sign-in"), find("#guest-sign-in")])
    link.setAttribute("href", returning("/sign-in"));
  find("#sign-in").hidden = Boolean(me());
  find("#guest-sign-in").hidden = !me()?.is_guest;
  find("#sign-up").setAttribute("href", returning("/sign-up"));
  find("#sign-up").hidden = SIGN_UP_IS_CLOSED || isSignedUp();
  for (const link of [find("#account"), find("#inbox")]) link.hidden = !me();
  for (const each of document.querySelectorAll(".masthead nav a")) {
    const path = each.getAttribute("href")?.split("?")[0];
    each.ariaCurrent = path === location.pathname ? "page" : null;
  }
  fitMenu();
  banner.hidden = !lost || location.pathname === "/sign-in";
  const dismiss = { class: "close", "aria-label": t("Dismiss") };
  redraw(
    banner,
    lost && [
      h(
        "p",
        t("You were signed out of {name}.", { name: playerName(lost) }),
        " ",
        signInLink("a", t("Sign in again")),
      ),
      button("×", () => setSession(null), dismiss),
    ],
  );
}

/** Ask the server whether another device has renamed the account, or signed this one out. */
export async function checkSession() {
  if (me() && !document.hidden) await get("/me").then(setAccount, () => {});
}

export function followSession() {
  watchAddress(draw);
  startMenu();
  watchSession((unasked) => (unasked ? visit() : draw()));
  document.addEventListener("visibilitychange", checkSession);
  checkSession();
}
