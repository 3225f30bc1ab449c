// The routes, which games/web/urls.py lists too, and the masthead's account link.

import { me, watchSession } from "./api/session.js";
import { find } from "./ui/dom.js";
import { complain } from "./ui/notices.js";
import { startRouter, visit } from "./ui/router.js";

function showAccount() {
  const [link, account] = [find("#account"), me()];
  link.setAttribute("href", account ? "/account" : "/sign-in");
  link.textContent = account ? "Account" : "Sign in";
}

// A click whose request fails needs no handler of its own: the API's `detail` says what to do.
addEventListener("unhandledrejection", (event) => complain(event.reason));

showAccount();
watchSession({ here: showAccount, elsewhere: visit });
startRouter({
  "/": () => import("./pages/home.js"),
  "/new": () => import("./pages/new-game.js"),
  "/lobby": () => import("./pages/lobby.js"),
  "/games": () => import("./pages/my-games.js"),
  "/games/*": () => import("./pages/game.js"),
  "/rules/*": () => import("./pages/rules.js"),
  "/leaderboards": () => import("./pages/leaderboards.js"),
  "/players/*": () => import("./pages/player.js"),
  "/stats": () => import("./pages/stats.js"),
  "/account": () => import("./pages/account.js"),
  "/sign-in": () => import("./pages/sign-in.js"),
  "/sign-up": () => import("./pages/sign-up.js"),
  "/reset-password": () => import("./pages/reset-password.js"),
});
