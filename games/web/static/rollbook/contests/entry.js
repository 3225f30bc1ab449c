// Draw the visitor's part in a contest: entering, withdrawing, playing and their result.

import { mustSignIn, signInOffer } from "../account/closed-site.js";
import { returning, signInLink } from "../account/returning.js";
import { send } from "../api/http.js";
import { me } from "../api/session.js";
import { beSomeone } from "../play/sitting.js";
import { PRIMARY, QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { keptOut, playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { isRunning, myResult, streak } from "./words.js";

/** @import { LiveContest } from "./live-contest.js" */

/** @param {LiveContest} live */
async function enter(live) {
  if (!(await beSomeone())) return;
  await send("POST", live.path("enter")).catch(keptOut).finally(live.refresh);
}

/** @param {LiveContest} live */
async function withdraw(live) {
  await send("DELETE", live.path("entrants/me"))
    .catch(reword({ not_found: "You have withdrawn already." }))
    .finally(live.refresh);
}

/** @param {LiveContest} live */
function wayIn(live) {
  const { contest, code } = live;
  if (contest.removed) return h("p.place", "The host has removed you from this contest.");
  if (!isRunning(contest)) return null;
  if (mustSignIn()) return signInOffer();
  if (!contest.guests && me()?.is_guest !== false) {
    return [
      h("p", "This contest is for players who have signed up."),
      h("a.button", PRIMARY, { href: returning("/sign-up") }, "Sign up"),
      signInLink("a.button", "Sign in"),
    ];
  }
  if (contest.status === "upcoming" && contest.me) {
    return h("p.place", "You have entered. Your inbox will tell you when it starts.");
  }
  return [
    contest.status === "upcoming" && button("Enter", () => enter(live), PRIMARY),
    playButton(contest, code, PRIMARY),
    !me() && h("p.muted", "You will be a guest, unless you ", signInLink("a", "sign in"), "."),
  ];
}

/** @param {LiveContest} live */
export function myPart(live) {
  const { contest } = live;
  const [result, days] = [myResult(contest), contest.status !== "closed" && contest.daily_streak];
  return h(
    "div.stack",
    result && h("p.place", `You have ${result}.`, days ? ` That is ${streak(days)}.` : null),
    h(
      "div.actions",
      wayIn(live),
      isRunning(contest) &&
        contest.me?.game_ids.length === 0 &&
        button("Withdraw", () => withdraw(live), QUIET, { "data-key": "withdraw" }),
      result && button("Share my result", () => shareResult(contest)),
      contest.date &&
        contest.status === "closed" &&
        h("a", { href: "/contests" }, "Today’s challenge"),
    ),
  );
}
