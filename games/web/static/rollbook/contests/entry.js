// Draw the visitor's part in a contest: entering, playing, their result, and closing it early.

import { returning, signInLink } from "../account/returning.js";
import { send } from "../api/http.js";
import { me } from "../api/session.js";
import { beSomeone } from "../play/sitting.js";
import { DANGER, PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { keptOut, mayCloseEarly, playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { myResult, phase, streak } from "./words.js";

/** @import { LiveContest } from "./live-contest.js" */

const CLOSE = {
  title: "End the contest now?",
  text:
    "Games under way end with the points that they have, nobody can play any more, and the " +
    "dice are published. This cannot be undone.",
  yes: "End it now",
};

/** @param {LiveContest} live */
async function enter(live) {
  if (!(await beSomeone())) return;
  await send("POST", live.path("enter")).catch(keptOut).finally(live.refresh);
}

/** @param {LiveContest} live */
async function close(live) {
  if (await confirmed(CLOSE)) await send("POST", live.path("close")).finally(live.refresh);
}

/** @param {LiveContest} live */
function wayIn(live) {
  const { contest, code } = live;
  if (!["upcoming", "open"].includes(phase(contest))) return null;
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
      result && button("Share my result", () => shareResult(contest)),
      contest.date &&
        contest.status === "closed" &&
        h("a", { href: "/contests" }, "Today’s challenge"),
    ),
  );
}

/** @param {LiveContest} live */
export const closeButton = (live) =>
  mayCloseEarly(live.contest) && button("End it early", () => close(live), DANGER);
