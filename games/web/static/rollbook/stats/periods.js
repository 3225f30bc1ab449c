// Show games and scores by day, week or month.

import { getAll } from "../api/http.js";
import { h } from "../ui/dom.js";
import { calendarDay, number } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { Plot } from "../ui/plot.js";
import { empty, loading } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";

const SHOWN = 60;

/** @type {Record<string, {title: string, caption: string, gaps: string, trend: string}>} */
const WORDS = {
  day: {
    title: t("By day (UTC)"),
    caption: t("By day"),
    gaps: t("A day with none is left out."),
    trend: t("The average score of each day, the oldest on the left."),
  },
  week: {
    title: t("By week (UTC)"),
    caption: t("By week"),
    gaps: t("A week with none is left out."),
    trend: t("The average score of each week, the oldest on the left."),
  },
  month: {
    title: t("By month (UTC)"),
    caption: t("By month"),
    gaps: t("A month with none is left out."),
    trend: t("The average score of each month, the oldest on the left."),
  },
};

/** @type {(query: import("../api/http.js").Query, period: string) => HTMLElement} */
export function periodsPanel(query, period) {
  const words = WORDS[period];
  async function load() {
    const grouped = { ...query, group_by: period };
    /** @type {[Api.ActivityStats[], Api.ScoreStats[]]} */
    const [activity, scores] = await Promise.all([
      getAll("/stats/activity", grouped),
      getAll("/stats/scores", grouped),
    ]);
    if (!scores.length) return empty(t("No public game to count yet."));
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
        number(max),
      ]);
    });
    const more = scores.length > SHOWN && [
      " ",
      t("These are the last {shown}; set dates for others.", { shown: SHOWN }),
    ];
    return [
      latest.length > 1 &&
        trend(
          latest.map(({ average }) => average),
          words.trend,
        ),
      figures(
        words.caption,
        [
          tx("start of a period", "From"),
          t("Games"),
          t("Cards"),
          t("Average"),
          tx("score", "Highest"),
        ],
        h("tbody", rows),
      ),
      h("p.muted", t("A game has a card for each account that played."), " ", words.gaps, more),
    ];
  }
  return panel(words.title, loading(load));
}

/** @type {(averages: number[], about: string) => HTMLElement[]} */
function trend(averages, about) {
  const plot = new Plot(averages.length - 1, averages);
  return [plot.draw(about, plot.line(averages.map((y, x) => [x, y]))), h("p.muted", about)];
}
