// The solver's best move for the dice on the table, and why it is best.

import { send } from "../api/http.js";
import { finalScore, loss, odds, shortlist } from "../coach/moves.js";
import { describeMove } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { withSolver } from "../ui/solver-wait.js";
import { figures, row } from "../ui/tables.js";

/** @import { Move } from "../coach/moves.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Api.Game} game */
export const hasHints = (game) => !game.rated && game.source?.kind !== "contest";

/** @param {Scene} scene whether there is anything to choose */
export const mayHint = (scene) =>
  scene.may("score") || (scene.game.loaded_dice && scene.may("roll"));

/** @param {Api.Seat} seat */
const position = ({ scorecard: { boxes, had_five_of_a_kind, five_of_a_kind_bonus } }) => ({
  boxes,
  had_five_of_a_kind,
  five_of_a_kind_bonus,
});

/** @type {(game: Api.Game, turn: Api.Turn) => object} the server decides when opponents matter */
function question({ seats, loaded_dice }, { dice, rolls_left, seat }) {
  const opponents = seats.filter((each) => each.seat !== seat && !each.resigned).map(position);
  const own = { ...position(seats[seat - 1]), dice, rolls_left, loaded_dice };
  return opponents.length ? { ...own, opponents } : own;
}

/** @type {(finals: number[]) => string} */
function forPoints([best, next]) {
  if (next === undefined) return t("It is the only move.");
  const lead = number(best - next, 1);
  if (lead === number(0, 1)) return t("The next best is as good, to a tenth of a point.");
  return t("On average that ends {lead} points higher than the next best.", { lead });
}

/** @type {(best: Move, richest: Move) => string} `richest` is the best for points */
function toWin(best, richest) {
  const [chance, lesser] = [best, richest].map((move) => odds(move.chance ?? 0, 1));
  if (best !== richest) {
    const cost = loss(richest.expected_remaining - best.expected_remaining);
    return chance === lesser
      ? t(
          "It plays for the win: it gives up {cost} points on average, and raises your chance a little.",
          { cost },
        )
      : t(
          "It plays for the win: it gives up {cost} points on average, and raises your chance from {lesser} to {chance}.",
          { cost, lesser, chance },
        );
  }
  if (best.chance === 0) return t("No move can win now, so this is the best for points.");
  if (best.chance === 1) return t("It makes sure of the win, and is the best for points too.");
  return t("It has the best chance of winning, {chance}, and is the best for points too.", {
    chance,
  });
}

/**
 * The hint's button. It sets up a roll for the player to make. Where there is nothing to set up,
 * it makes the roll, so that pressing it always does something.
 * @param {Scene} scene
 * @param {Move} best
 * @param {(category: string) => unknown} fill
 * @returns {[label: string, take: () => unknown]}
 */
function offer(scene, best, fill) {
  if ("category" in best) return [t("Fill that box"), () => fill(best.category)];
  const { game, moves } = scene;
  const changesKeep = () => String(best.keep) !== String(scene.kept);
  const changesFace = game.loaded_dice && best.loaded_face !== moves.face;
  const setUp = () => {
    if (game.loaded_dice) moves.face = best.loaded_face;
    if (changesKeep()) moves.keep(best.keep);
  };
  if (best.keep.length && changesKeep()) return [t("Keep those dice"), setUp];
  if (best.loaded_face && changesFace) return [t("Load that face"), setUp];
  const roll = () => {
    setUp();
    if (scene.may("roll")) moves.roll();
  };
  return [best.keep.length ? t("Roll the others") : t("Roll all five"), roll];
}

/** @type {(scene: Scene, fill: (category: string) => unknown) => Promise<void>} */
export async function hint(scene, fill) {
  const { game, ruleset } = scene;
  const over = scene.live.momentOver;
  if (!game.turn || !hasHints(game) || !mayHint(scene)) return;
  const { dice, seat } = game.turn;
  const { total } = game.seats[seat - 1].scorecard;
  const [path, asked] = [`/rulesets/${ruleset.id}/advice`, question(game, game.turn)];
  /** @type {Api.Advice | null} */
  const advice = await withSolver(t("Hint"), () => send("POST", path, asked), over);
  if (!advice || over.aborted) return;

  const [best] = advice.moves;
  const richest = advice.moves.reduce((a, b) =>
    b.expected_remaining > a.expected_remaining ? b : a,
  );
  const listed = [...new Set([...shortlist(advice.moves, dice), richest])];
  const racing = typeof best.chance === "number";
  const names = listed.map((move) => describeMove(ruleset, dice, move));
  const finals = listed.map((move) => finalScore(total, move));
  const rows = listed.map(({ chance }, index) =>
    row([names[index], ...(racing ? [odds(chance ?? 0, 1)] : []), number(finals[index], 1)]),
  );
  const reason = racing && listed.length > 1 ? toWin(best, richest) : forPoints(finals);
  const [label, take] = offer(scene, best, fill);
  /** @param {(answer: string) => void} close */
  const content = (close) => [
    h("p", h("strong", `${names[0]}. `), reason),
    figures(
      t("The best moves"),
      [
        tx("in a game", "Move"),
        ...(racing ? [tx("chance of winning", "Wins")] : []),
        t("Final score"),
      ],
      h("tbody", rows),
    ),
    h(
      "small.muted",
      t("Final scores are averages, with perfect play from here on."),
      racing && [
        " ",
        t(
          "Chances suppose that you play to win and the others for points, and split a shared win.",
        ),
      ],
    ),
    button(label, () => close("take"), PRIMARY),
  ];
  if ((await dialog(t("Hint"), content, over)) === "take" && !over.aborted) take();
}
