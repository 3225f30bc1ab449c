// List today's challenge in each ruleset.

import { get } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { following } from "../inbox/live.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn, tx } from "../ui/language.js";
import { panel } from "../ui/tables.js";
import { playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { contestPath, myResult, phase, streak, timing } from "./words.js";

/** @param {number} days */
const streakAtStake = (days) =>
  tn("{count} day in a row. Play to keep it", "{count} days in a row. Play to keep it", days);

/** @type {(daily: Api.Contest, ruleset: Api.Ruleset) => HTMLElement} */
function line(daily, { name }) {
  const about = () =>
    // Translators: Read out after a button's own label, such as "Play".
    h("span.unseen", ": ", t("today’s {ruleset}", { ruleset: name }));
  const result = myResult(daily);
  const days = daily.daily_streak;
  return h(
    "li.spread",
    { "data-key": daily.id },
    h(
      "div",
      h("a", { href: contestPath(daily.id) }, t("Daily {ruleset}", { ruleset: name })),
      result && h("small", result),
      days ? h("small.muted", result ? streak(days) : streakAtStake(days)) : null,
    ),
    playButton(daily, null, about()) ??
      (result
        ? button(t("Share"), () => shareResult(daily), about())
        : h("span.tag", tx("daily challenge", "Played"))),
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
      t("Today’s challenge"),
      h("p.muted", t("One try, on the same dice as everyone else."), " ", timing(open[0])),
      h("ul.dailies", lines),
    )
  );
}

/** @param {AbortSignal} signal */
export const todaysChallenge = (signal) => following(load, signal);
