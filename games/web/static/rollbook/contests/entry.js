// Draw the visitor's part in a contest: entering, withdrawing, playing and their result.

import { mustSignIn, signInOffer } from "../account/closed-site.js";
import { signInLink, signUpButton } from "../account/returning.js";
import { send } from "../api/http.js";
import { isSignedUp, me } from "../api/session.js";
import { beSomeone } from "../play/sitting.js";
import { PRIMARY, QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t, tn, tr, tx } from "../ui/language.js";
import { keptOut, playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { isRunning, resultSentence } from "./words.js";

/** @import { LiveContest } from "./live-contest.js" */

/** @param {LiveContest} live */
async function enter(live) {
  if (!(await beSomeone())) return;
  await send("POST", live.path("enter")).catch(keptOut).finally(live.refresh);
}

/** @param {LiveContest} live */
async function withdraw(live) {
  await send("DELETE", live.path("entrants/me"))
    .catch(reword({ not_found: t("You have withdrawn already.") }))
    .finally(live.refresh);
}

/** @param {LiveContest} live */
function wayIn(live) {
  const { contest, code } = live;
  if (contest.removed) return h("p.place", t("The host has removed you from this contest."));
  if (!isRunning(contest)) return null;
  if (mustSignIn()) return signInOffer();
  if (!contest.guests && !isSignedUp()) {
    return [
      h("p", t("This contest is for players who have signed up.")),
      signUpButton(PRIMARY),
      signInLink("a.button", t("Sign in")),
    ];
  }
  if (contest.status === "upcoming" && contest.me) {
    return h("p.place", t("You have entered. Your inbox will tell you when it starts."));
  }
  return [
    contest.status === "upcoming" && button(tx("contest", "Enter"), () => enter(live), PRIMARY),
    playButton(contest, code, PRIMARY),
    !me() &&
      h(
        "p.muted",
        tr("You will be a guest, unless you <link>sign in</link>.", {
          link: (words) => signInLink("a", words),
        }),
      ),
  ];
}

/** @param {LiveContest} live */
export function myPart(live) {
  const { contest } = live;
  const result = resultSentence(contest);
  const days = contest.status !== "closed" && contest.daily_streak;
  const streak = days
    ? tn("That is {count} day in a row.", "That is {count} days in a row.", days)
    : null;
  return h(
    "div.stack",
    result && h("p.place", result, streak && ` ${streak}`),
    h(
      "div.actions",
      wayIn(live),
      isRunning(contest) &&
        contest.me?.game_ids.length === 0 &&
        button(tx("contest", "Withdraw"), () => withdraw(live), QUIET, { "data-key": "withdraw" }),
      result && button(t("Share my result"), () => shareResult(contest)),
      contest.date &&
        contest.status === "closed" &&
        h("a", { href: "/contests" }, t("Today’s challenge")),
    ),
  );
}
