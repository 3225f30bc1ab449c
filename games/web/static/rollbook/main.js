// Starts the client. games/web/urls.py lists these routes too.

import { drawLanguageSwitch } from "./account/language-switch.js";
import { followLanguage } from "./account/language.js";
import { followSession } from "./account/masthead.js";
import { keepMerging } from "./account/merging.js";
import { keepRevoking } from "./account/revoking.js";
import { watchWaits } from "./api/http.js";
import { keepFiling } from "./clubs/unfiled.js";
import { followInbox } from "./inbox/live.js";
import { keepLabelling } from "./sheets/labels.js";
import { keepSending } from "./sheets/outbox.js";
import { drawFrame } from "./ui/frame.js";
import { install } from "./ui/install.js";
import { complain, showWaiting } from "./ui/notices.js";
import { startRouter } from "./ui/router.js";
import { ignoreEchoes } from "./ui/taps.js";

// This shows any failed request to the player, so a click handler need not catch errors itself.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason);
});

drawFrame();
drawLanguageSwitch();
ignoreEchoes();
watchWaits(showWaiting);
followLanguage();
followSession();
keepMerging();
keepRevoking();
keepFiling();
followInbox();
keepSending();
keepLabelling();
startRouter({
  "/": () => import("./pages/home.js"),
  "/new": () => import("./pages/new-game.js"),
  "/match": () => import("./pages/match.js"),
  "/friends": () => import("./pages/friends.js"),
  "/inbox": () => import("./pages/inbox.js"),
  "/lobby": () => import("./pages/lobby.js"),
  "/games": () => import("./pages/my-games.js"),
  "/games/*": () => import("./pages/game.js"),
  "/contests": () => import("./pages/contests.js"),
  "/contests/*": () => import("./pages/contest.js"),
  "/host": () => import("./pages/contest-host.js"),
  "/keep-score": () => import("./pages/new-sheet.js"),
  "/sheets": () => import("./pages/sheets.js"),
  "/sheets/*": () => import("./pages/sheet.js"),
  "/blank-sheet": () => import("./pages/blank-sheet.js"),
  "/import-sheets": () => import("./pages/import-sheets.js"),
  "/clubs": () => import("./pages/clubs.js"),
  "/clubs/*": () => import("./pages/club.js"),
  "/brackets/*": () => import("./pages/bracket.js"),
  "/rules": () => import("./pages/rules.js"),
  "/rules/*": () => import("./pages/rules.js"),
  "/house-rules": () => import("./pages/house-rules.js"),
  "/editor": () => import("./pages/editor.js"),
  "/editor/*": () => import("./pages/ruleset-names.js"),
  "/leaderboards": () => import("./pages/leaderboards.js"),
  "/players/*": () => import("./pages/player.js"),
  "/progress": () => import("./pages/progress.js"),
  "/progress/*": () => import("./pages/progress.js"),
  "/practice": () => import("./pages/practice.js"),
  "/stats": () => import("./pages/stats.js"),
  "/account": () => import("./pages/account.js"),
  "/sign-in": () => import("./pages/sign-in.js"),
  "/sign-up": () => import("./pages/sign-up.js"),
  "/reset-password": () => import("./pages/reset-password.js"),
  "/verify-email": () => import("./pages/verify-email.js"),
  "/unsubscribe": () => import("./pages/unsubscribe.js"),
  "/undo-email-change": () => import("./pages/undo-email-change.js"),
}).then(install);
