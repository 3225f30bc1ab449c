// Work out what each player's column shows: the server's card, under the changes that still wait.

import { playerName } from "../table/names.js";
import { tx } from "../ui/language.js";
import { possiblePoints } from "./hands.js";

/** @import { Change, Entry, Saved } from "./device.js" */

/**
 * @typedef {object} Column
 * @property {Api.SheetPlayer} player
 * @property {string} name
 * @property {Map<string, Entry>} entries by box, in the order of their filling
 * @property {Set<string>} waiting the boxes whose change the server has not confirmed
 * @property {number} subtotal of the upper boxes
 * @property {number} upperBonus
 * @property {number} total
 */

/** @param {{name: string, account: Api.Player | null}} person */
export const personName = ({ name, account }) =>
  name === account?.username ? playerName(account, { short: true }) : name;

/** @type {(sheet: Api.Sheet, number: number) => string} */
export const nameOf = ({ players }, number) => personName(players[number - 1]);

/** @type {(player: Api.SheetPlayer) => Map<string, Entry>} */
export const entriesOf = ({ entries }) => new Map(Object.entries(entries));

/** @type {(saved: Saved) => boolean} whether it was finished with boxes still open */
export const endedEarly = ({ sheet, ruleset }) =>
  sheet.status === "finished" &&
  sheet.players.some((player) => player.scorecard && entriesOf(player).size < ruleset.rounds);

/** @param {Api.Ruleset} ruleset */
const upperBoxes = ({ categories }) =>
  categories.filter(({ section }) => section === "upper").map(({ id }) => id);

/** @param {number[]} points */
const sum = (points) => points.reduce((a, b) => a + b, 0);

/**
 * A five-of-a-kind bonus depends on rules that only the server has, so it is added once the entry
 * has been sent.
 * @type {(saved: Saved, changes: Change[]) => Column[]}
 */
export function columnsOf({ sheet, ruleset }, changes) {
  return sheet.players.map((player) => {
    const own = changes.filter((change) => change.player === player.number);
    const entries = entriesOf(player);
    for (const { category, entry } of own) {
      if (entry) entries.set(category, entry);
      else entries.delete(category);
    }
    const subtotal = sum(upperBoxes(ruleset).map((box) => entries.get(box)?.points ?? 0));
    const tier = ruleset.upper_bonus.findLast(({ threshold }) => threshold <= subtotal);
    const upperBonus = tier?.points ?? 0;
    const bonuses = upperBonus + (player.scorecard?.five_of_a_kind_bonus ?? 0);
    const boxes = sum([...entries.values()].map(({ points }) => points));
    return {
      player,
      name: personName(player),
      entries,
      waiting: new Set(own.map(({ category }) => category)),
      subtotal,
      upperBonus,
      total: own.length ? boxes + bonuses : player.total,
    };
  });
}

/**
 * Find whose turn it is. Without the server, that is the first player with the fewest boxes filled.
 * @type {(saved: Saved, columns: Column[]) => Column | null}
 */
export function nextUp(saved, columns) {
  const { sheet, ruleset } = saved;
  if (endedEarly(saved) || !columns.some(({ waiting }) => waiting.size)) {
    return sheet.next_player ? columns[sheet.next_player - 1] : null;
  }
  const next = columns.reduce((a, b) => (b.entries.size < a.entries.size ? b : a));
  return next.entries.size < ruleset.rounds ? next : null;
}

/**
 * Say how far a player is from the next upper bonus.
 * @type {(saved: Saved, column: Column) => string}
 */
export function bonusDistance({ ruleset, table }, { entries, subtotal, upperBonus }) {
  const goal = ruleset.upper_bonus.find(({ threshold }) => threshold > subtotal);
  const open = upperBoxes(ruleset).filter((box) => !entries.has(box));
  const most = subtotal + sum(open.map((box) => Math.max(...possiblePoints(table, box).all)));
  if (goal && goal.threshold <= most) {
    // Translators: The points that are still needed. It must fit a very narrow column.
    return tx("upper bonus", "{points} to go", { points: goal.threshold - subtotal });
  }
  // Translators: It must fit a very narrow column.
  if (upperBonus) return tx("upper bonus", "earned");
  // Translators: It can no longer be earned. It must fit a very narrow column.
  return tx("upper bonus", "missed");
}
