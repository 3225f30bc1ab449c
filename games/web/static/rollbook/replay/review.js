// What the solver makes of a game: its mistakes, and its luck against its skill.

import { hand } from "../table/dice.js";
import { badge } from "../table/seats.js";
import { boxName } from "../table/words.js";
import { h } from "../ui/dom.js";
import { capitalised, listed, number, signed } from "../ui/format.js";
import { empty } from "../ui/states.js";
import { figures, row } from "../ui/tables.js";

const SHOWN_MISTAKES = 6;

/** @param {Api.DecisionReview} decision */
export const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";

/** @type {(ruleset: Api.Ruleset, decision: Api.DecisionReview, move: Api.DecisionReview["move"]) => string} */
function describe(ruleset, { dice }, move) {
  if ("category" in move) return `fill ${boxName(ruleset, move.category)}`;
  const kept = move.keep.map((position) => String(dice?.[position])).sort();
  const keep = kept.length ? `keep the ${listed(kept)}` : "roll all five";
  return move.loaded_face ? `${keep}, loaded for ${move.loaded_face}` : keep;
}

/** @type {(ruleset: Api.Ruleset, decision: Api.DecisionReview) => HTMLElement} */
export function verdict(ruleset, decision) {
  const { grade, dice, move, best, points_lost, by_clock } = decision;
  const cost = number(points_lost, points_lost < 0.1 ? 3 : 1);
  return h(
    "span.verdict",
    h(
      "span.spread",
      h("span.tag", { "data-grade": grade }, capitalised(grade)),
      dice && hand(ruleset, dice),
    ),
    h("span", `${by_clock ? "The clock chose" : "Chose"} to ${describe(ruleset, decision, move)}.`),
    grade !== "best" &&
      h("span", `Better by ${cost}: `, h("strong", describe(ruleset, decision, best)), "."),
  );
}

/**
 * @param {Api.Game} game
 * @param {Api.Ruleset} ruleset
 * @param {Api.SeatReview[]} review
 * @param {(seq: number) => void} jump
 */
export function mistakes(game, ruleset, review, jump) {
  const worst = review
    .flatMap(({ seat, decisions }) =>
      decisions.filter(isMistake).map((each) => ({ seat, ...each })),
    )
    .sort((a, b) => b.points_lost - a.points_lost)
    .slice(0, SHOWN_MISTAKES);
  if (!worst.length) return empty("Not one mistake.");
  const items = worst.map((decision) =>
    h(
      "li",
      h(
        "button.mistake",
        { type: "button", onclick: () => jump(decision.seq) },
        h(
          "span.who",
          badge(game.seats[decision.seat - 1]),
          h("small.muted", `Round ${decision.round}`),
        ),
        verdict(ruleset, decision),
      ),
    ),
  );
  return h("ol.pair", items);
}

/** @type {(game: Api.Game, review: Api.SeatReview[]) => HTMLElement[]} */
export function luckAndSkill(game, review) {
  const timed = review.some((seat) => seat.points_lost_to_clock > 0);
  const change = (/** @type {number} */ points) =>
    h("strong", { "data-sign": Math.sign(Math.round(points * 10)) }, signed(points));
  const rows = review.map((seat) =>
    row([
      badge(game.seats[seat.seat - 1]),
      change(seat.luck),
      change(-seat.points_lost),
      ...(timed ? [change(-seat.points_lost_to_clock)] : []),
      `${number(seat.expected_total)}${seat.complete ? "" : "*"}`,
    ]),
  );
  const headings = ["Player", "Luck", "Choices", ...(timed ? ["Clock"] : []), "Total"];
  return [
    h(
      "p.muted",
      `Perfect play averages ${number(review[0].expected_start, 1)}. `,
      "From there, the dice gave or took their luck, and choices cost the rest.",
      review.some((seat) => !seat.complete) && " * counts what perfect play would have added.",
    ),
    figures("Luck against skill", headings, h("tbody", rows)),
  ];
}
