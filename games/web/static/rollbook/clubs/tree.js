// Draw a knock-out as a tree. Each match stands beside the two that feed it, and
// styles/brackets.css draws the lines between them.

import { h } from "../ui/dom.js";
import { tx } from "../ui/language.js";
import { matchStatus } from "./match.js";
import { isMe, named, roundName } from "./words.js";

/** @type {(bracket: Api.Bracket, open: (match: Api.BracketMatch) => unknown) => HTMLElement} */
export function tree({ rounds }, open) {
  /** @type {(match: Api.BracketMatch, round: number) => HTMLElement} */
  function card(match, round) {
    const sides = match.sides.map(({ member, seed }) => {
      const won = Boolean(member) && member?.id === match.winner?.id;
      return h(
        "span.side",
        { "data-won": won, "data-out": Boolean(match.winner) && !won, "data-mine": isMe(member) },
        h("span.seed", seed),
        h("span.name", member ? named(member) : "–"),
        won && [
          h("span", { "aria-hidden": true }, "✓"),
          h("span.unseen", tx("read out after a winner’s name", "won")),
        ],
      );
    });
    return h(
      "button.match",
      { type: "button", "data-status": match.status, onclick: () => open(match) },
      h("span.unseen", roundName(rounds[round].length)),
      sides,
      h("span.match-status", matchStatus(match)),
    );
  }

  /** @type {(round: number, at: number) => HTMLElement} */
  const branch = (round, at) =>
    h(
      "div.branch",
      round > 0 && h("div.feeders", branch(round - 1, 2 * at), branch(round - 1, 2 * at + 1)),
      card(rounds[round][at], round),
    );

  const names = rounds.map((matches) => h("span", roundName(matches.length)));
  return h(
    "div.tree",
    { "data-rounds": rounds.length },
    h("div.round-names", { "aria-hidden": true }, names),
    branch(rounds.length - 1, 0),
  );
}
