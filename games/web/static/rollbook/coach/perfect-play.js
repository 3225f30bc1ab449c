// Say what perfect play is worth under a ruleset, and wait for the solver if it does not know yet.

import { send } from "../api/http.js";
import { fetchRuleset, isOwner } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { isUnsolved, retryUntilSolved } from "../api/solver.js";
import { beSomeone } from "../play/sitting.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tr } from "../ui/language.js";
import { failure } from "../ui/states.js";
import { panel } from "../ui/tables.js";

const SOLVING = t(
  "The computer is working it out. That takes seconds for most rules, and minutes for the largest. You can play meanwhile.",
);

/** @type {(ruleset: Api.Ruleset, signal: AbortSignal) => HTMLElement} */
export function perfectPlay(ruleset, signal) {
  const region = h("div.stack", { role: "status" });

  /** @param {Api.Ruleset} latest */
  function show({ expected_score }) {
    if (expected_score === null) {
      const start = h("div", button(t("Work it out"), solve));
      return redraw(
        region,
        h("p.muted", t("Nobody has asked what these rules are worth yet.")),
        start,
      );
    }
    const score = h("strong", number(expected_score, 1));
    redraw(
      region,
      h("p", tr("Playing alone, a perfect player averages {score} points.", { score })),
    );
  }

  /** Ask for advice on an empty card, since that makes the server build its table. */
  async function solve() {
    if (!me() && !(await beSomeone())) return;
    const ask = () => send("POST", `/rulesets/${ruleset.id}/advice`, {});
    redraw(region, h("p.muted", SOLVING));
    try {
      await ask().catch((error) => {
        if (!isUnsolved(error)) throw error;
        return retryUntilSolved(ask, signal);
      });
      if (!signal.aborted) show(await fetchRuleset(ruleset.id));
    } catch (error) {
      redraw(region, failure(error, solve));
    }
  }

  if (ruleset.expected_score === null && isOwner(ruleset) && !ruleset.retired) solve();
  else show(ruleset);
  return panel(t("Perfect play"), region);
}
