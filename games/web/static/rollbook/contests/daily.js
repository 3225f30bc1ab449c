// List today's challenge in each ruleset.

import { get } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { following } from "../inbox/live.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/tables.js";
import { playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { contestPath, myResult, phase, streak, timing } from "./words.js";

/** @type {(daily: Api.Contest, ruleset: Api.Ruleset) => HTMLElement} */
function line(daily, { name }) {
  const about = () => h("span.unseen", `: today’s ${name}`);
  const result = myResult(daily);
  const days = daily.daily_streak;
  return h(
    "li.spread",
    { "data-key": daily.id },
    h(
      "div",
      h("a", { href: contestPath(daily.id) }, `Daily ${name}`),
      result && h("small", result),
      days ? h("small.muted", streak(days), !result && ". Play to keep it") : null,
    ),
    playButton(daily, null, about()) ??
      (result ? button("Share", () => shareResult(daily), about()) : h("span.tag", "Played")),
  );
}

async function load() {
  /** @type {[Api.ContestPage, Api.Ruleset[]]} */
  const [{ results }, known] = await Promise.all([
    get("/contests", { kind: "daily", status: "open" }),
    rulesets(),
  ]);
  const open = results.filter((daily) => phase(daily) === "open");
  const lines = known.map((ruleset) =>
    open.filter((daily) => daily.ruleset === ruleset.id).map((daily) => line(daily, ruleset)),
  );
  return (
    open.length > 0 &&
    panel(
      "Today’s challenge",
      h("p.muted", "One try, on the same dice as everyone else. ", timing(open[0])),
      h("ul.dailies", lines),
    )
  );
}

/** @param {AbortSignal} signal */
export const todaysChallenge = (signal) => following(load, signal);
