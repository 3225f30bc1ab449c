// Show games and scores by day, week or month.

import { getAll } from "../api/http.js";
import { h } from "../ui/dom.js";
import { calendarDay, number } from "../ui/format.js";
import { Plot } from "../ui/plot.js";
import { empty, loading } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";

const SHOWN = 60;

/** @type {(query: import("../api/http.js").Query, period: string) => HTMLElement} */
export function periodsPanel(query, period) {
  async function load() {
    const grouped = { ...query, group_by: period };
    /** @type {[Api.ActivityStats[], Api.ScoreStats[]]} */
    const [activity, scores] = await Promise.all([
      getAll("/stats/activity", grouped),
      getAll("/stats/scores", grouped),
    ]);
    if (!scores.length) return empty("No public game to count yet.");
    const latest = scores
      .toSorted((a, b) => String(a.period_start).localeCompare(String(b.period_start)))
      .slice(-SHOWN);
    const rows = latest.toReversed().map(({ period_start, cards, average, max }) => {
      const games = activity.find((each) => each.period_start === period_start)?.games ?? 0;
      return row([
        calendarDay(period_start ?? ""),
        number(games),
        number(cards),
        number(average, 1),
        max,
      ]);
    });
    const more = scores.length > SHOWN && ` These are the last ${SHOWN}; set dates for others.`;
    return [
      latest.length > 1 &&
        trend(
          latest.map(({ average }) => average),
          period,
        ),
      figures(`By ${period}`, ["From", "Games", "Cards", "Average", "Highest"], h("tbody", rows)),
      h(
        "p.muted",
        `A game has a card for each account that played. A ${period} with none is left out.`,
        more,
      ),
    ];
  }
  return panel(`By ${period} (UTC)`, loading(load));
}

/** @type {(averages: number[], period: string) => HTMLElement[]} */
function trend(averages, period) {
  const plot = new Plot(averages.length - 1, averages);
  const about = `The average score of each ${period}, the oldest on the left.`;
  return [plot.draw(about, plot.line(averages.map((y, x) => [x, y]))), h("p.muted", about)];
}
