// Show an empty score sheet to print, for any rules.

import { blankGrid } from "../sheets/grid.js";
import { MOST_PLAYERS } from "../sheets/words.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, button, select } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { setQuery } from "../ui/router.js";

const USUAL_COLUMNS = "6";

/** @type {import("../ui/router.js").Page} */
export async function page({ query }) {
  const offer = await rulesetsToPlay(query.get("ruleset"));
  const counts = Array.from({ length: MOST_PLAYERS }, (_, index) => String(index + 1));
  let columns = counts.find((count) => count === query.get("columns")) ?? USUAL_COLUMNS;
  const root = h("div.page");

  function changed() {
    setQuery({ ruleset: offer.chosen.id, columns });
    draw();
  }

  const draw = () =>
    redraw(
      root,
      h(
        "div.stack.on-screen",
        h("h1", t("A blank sheet")),
        rulesetPicker(offer, (chosen) => ((offer.chosen = chosen), changed())),
        select({
          label: t("Columns"),
          choices: counts.map((count) => [count, count]),
          value: columns,
          pick: (count) => ((columns = count), changed()),
        }),
        button(t("Print"), () => print(), PRIMARY),
      ),
      h("div.spread.sheet-title", h("h2", offer.chosen.name), h("p.in-print", t("Date:"))),
      h(
        "div.sheet-grid.blank",
        { role: "region", "aria-label": t("The sheet"), tabindex: 0 },
        blankGrid(offer.chosen, Number(columns)),
      ),
    );
  draw();
  return root;
}
