// After the close: my card, the winner's and the perfect bot's, round by round on the same dice.

import { get, getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { hand } from "../table/dice.js";
import { playerName } from "../table/names.js";
import { boxName } from "../table/words.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { t, tr } from "../ui/language.js";
import { loading } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";

/** @import { LiveContest } from "./live-contest.js" */
/** @typedef {{title: string, who?: string, rounds: Api.ParRound[]}} Column */

/** @param {Api.Event[]} events */
function roundsOf(events) {
  let total = 0;
  return events
    .filter(({ type }) => type === "category_scored")
    .map(({ data }) => {
      const box = /** @type {Api.CategoryScored} */ (data);
      return { ...box, total: (total += box.points + box.upper_bonus + box.five_of_a_kind_bonus) };
    });
}

/**
 * A voided game is missing from a standing's list, so the commitment says which game is which.
 * @type {(live: LiveContest, ids: string[], index: number) => Promise<Api.ParRound[]>}
 */
async function cardOf({ contest, code }, ids, index) {
  for (const id of ids.slice(0, index + 1).reverse()) {
    const events = await getAll(`/games/${id}/events`, { code });
    if (events[0].data.commitment === contest.commitments[index]) return roundsOf(events);
  }
  return [];
}

/** @type {(live: LiveContest, index: number) => Promise<Column[]>} */
async function columns(live, index) {
  const { id, me: entry } = live.contest;
  /** @type {[Api.Par, Api.ContestStandingPage]} */
  const [par, top] = await Promise.all([
    get(live.path("par")),
    get(`/contests/${id}/standings`, { code: live.code, limit: 2 }),
  ]);
  const rival = top.results.find(({ player }) => player.id !== me()?.id);
  const [mine, theirs] = await Promise.all(
    [entry?.game_ids, rival?.game_ids].map((ids) => cardOf(live, ids ?? [], index)),
  );
  const tied = top.results[1]?.rank === 1;
  const title = tied ? t("Joint winner") : rival?.rank === 1 ? t("Winner") : t("Runner-up");
  return [
    ...(entry?.game_ids.length ? [{ title: t("You"), rounds: mine }] : []),
    ...(rival ? [{ title, who: playerName(rival.player), rounds: theirs }] : []),
    { title: t("Perfect bot"), rounds: par.cards[index].rounds },
  ];
}

/** @type {(ruleset: Api.Ruleset, round?: Api.ParRound) => HTMLElement} */
function cell(ruleset, round) {
  if (!round) return h("span.muted", t("Not played"));
  return h(
    "div.turn",
    hand(ruleset, round.dice.toSorted()),
    h(
      "span",
      tr("{box}: {points}", {
        box: boxName(ruleset, round.category),
        points: h("strong", number(round.points)),
      }),
    ),
    h("small.muted", t("Total {points}", { points: round.total })),
  );
}

/** @type {(ruleset: Api.Ruleset, cards: Column[]) => HTMLElement} */
function table(ruleset, cards) {
  const headings = cards.map(({ title, who, rounds }) =>
    h("div.turn", title, who && h("bdi.name", who), h("strong", number(rounds.at(-1)?.total ?? 0))),
  );
  const rounds = Array.from({ length: ruleset.rounds }, (_, at) =>
    row([at + 1, ...cards.map((card) => cell(ruleset, card.rounds[at]))]),
  );
  const head = [h("span.unseen", t("Round")), ...headings];
  return h("div.compared", figures(t("Round by round"), head, h("tbody", rounds)));
}

/**
 * @param {LiveContest} live
 * @param {Api.Ruleset} ruleset
 * @param {number} first the game to show, from 1
 * @param {(game: number) => void} onPick
 */
export function comparison(live, ruleset, first, onPick) {
  const region = h("div");
  /** @type {import("../ui/controls.js").Choice[]} */
  const choices = live.contest.commitments.map((_, at) => [
    String(at + 1),
    t("Game {number}", { number: at + 1 }),
  ]);
  /** @param {number} game */
  function show(game) {
    region.replaceChildren(loading(async () => table(ruleset, await columns(live, game - 1))));
  }
  const [value] = choices[first - 1] ?? choices[0];
  const pick = (/** @type {string} */ game) => (onPick(Number(game)), show(Number(game)));
  show(Number(value));
  return panel(
    t("Round by round"),
    h(
      "p.muted",
      t(
        "Each round began with the same roll, and these are the dice that were scored. Totals include bonuses. The bot makes the best move on average, and cannot see ahead either.",
      ),
    ),
    choices.length > 1 && select({ label: t("Game"), choices, value, pick }),
    region,
  );
}
