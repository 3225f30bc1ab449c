// Show the solver's best moves for the dice that were tapped in.

import { send } from "../api/http.js";
import { finalScore, shortlist } from "../coach/moves.js";
import { describeMove } from "../table/words.js";
import { button, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { loading } from "../ui/states.js";
import { figures, row } from "../ui/tables.js";

/** @import { Column } from "./columns.js" */
/** @import { Saved } from "./device.js" */
/** @import { Turn } from "./turn.js" */

/**
 * A sheet can strike any box, but the solver refuses a 0 that no hand gives, as in Chance. It only
 * needs to know that such a box is filled, so it is told the least that the box can score.
 * @type {(table: Api.HandTable, box: string) => number}
 */
const leastPoints = ({ categories, hands }, box) =>
  Math.min(...hands.map(({ points }) => points[categories.indexOf(box)]));

/** @type {(saved: Saved, column: Column, turn: Turn) => Promise<import("../ui/dom.js").Child>} */
async function bestMoves({ ruleset, table }, { entries, player, total }, turn) {
  const { dice, rollsLeft } = turn;
  /** @type {Api.Advice} */
  const { moves } = await send("POST", `/rulesets/${ruleset.id}/advice`, {
    boxes: Object.fromEntries(
      [...entries].map(([box, { points }]) => [box, points || leastPoints(table, box)]),
    ),
    had_five_of_a_kind: player.scorecard?.had_five_of_a_kind,
    dice,
    rolls_left: rollsLeft,
  });
  const rows = shortlist(moves, dice).map((move) =>
    row([describeMove(ruleset, dice, move), number(finalScore(total, move), 1)]),
  );
  const [best] = moves;
  return [
    figures(t("The best moves"), [tx("in a game", "Move"), t("Final score")], h("tbody", rows)),
    h(
      "small.muted",
      t("The best comes first. Final scores are averages, with perfect play from here."),
    ),
    "keep" in best && button(t("Do that, and enter the roll"), () => turn.startKeeping(best.keep)),
  ];
}

/** @type {(saved: Saved, column: Column, turn: Turn) => HTMLElement} */
export function hint(saved, column, turn) {
  const answer = h("div", { role: "status" });
  const root = h("section.stack", { "aria-label": t("Hint") });
  function ask() {
    answer.replaceChildren(
      loading(() =>
        bestMoves(saved, column, turn).finally(() =>
          requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" })),
        ),
      ),
    );
  }
  const counts = Array.from({ length: turn.mostRollsLeft + 1 }, (_, left) => String(left));
  if (counts.length > 1) {
    root.append(
      radios({
        label: t("Rolls left"),
        choices: counts.reverse().map((left) => [left, left]),
        value: String(turn.rollsLeft),
        pick: (left) => ((turn.rollsLeft = Number(left)), ask()),
      }),
    );
  }
  root.append(answer);
  ask();
  return root;
}
