// Offer the rows behind the statistics as files to download.

import { needsSignIn } from "../account/gates.js";
import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { download } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";

const FILES = {
  games: [t("Games"), t("A row for each game")],
  scorecards: [t("Scorecards"), t("A row for each card")],
  turns: [t("Turns"), t("A row for each turn")],
  rolls: [t("Rolls"), t("A row for each roll")],
  events: [t("Events"), t("Every roll, keep and score")],
  reviews: [t("Reviews"), t("Each card’s luck and choices")],
  decisions: [t("Decisions"), t("Each move made, beside the best one")],
  players: [t("Players"), t("Every account’s name today, whatever is chosen above")],
};
// eslint-disable-next-line no-restricted-syntax -- These names are the same in every language.
const FORMATS = { csv: "CSV", ndjson: "NDJSON", parquet: "Parquet" };

/** @param {import("../api/http.js").Query} query */
export function downloadsPanel(query) {
  if (!me()) return panel(t("Downloads"), needsSignIn(t("Sign in to download these games.")));
  const lines = Object.entries(FILES).map(([file, [title, holds]]) => {
    const buttons = Object.entries(FORMATS).map(([format, label]) => {
      const name = `${file}.${format}`;
      const path = withQuery(`/exports/${name}`, file === "players" ? {} : query);
      const save = () => download(path, name);
      return button(label, save, {
        "aria-label": t("{file} as {format}", { file: title, format: label }),
      });
    });
    const about = h("div.device", h("p", title), h("small.muted", holds));
    return h("li.spread", about, h("span.row", buttons));
  });
  const scope = t(
    "The games chosen above, with their bots and shared seats too. CSV opens in a spreadsheet, and Parquet keeps its types in pandas, Polars and DuckDB.",
  );
  return panel(t("Downloads"), h("p.muted", scope), h("ul.roster.files", lines));
}
