// Ask for a box's points, offering only those that it can hold.

import { QUIET, button, checkbox } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { enterDice } from "./dice-entry.js";
import { possiblePoints } from "./hands.js";
import { boxTitle } from "./words.js";

/** @import { Column } from "./columns.js" */
/** @import { Entry } from "./device.js" */
/** @import { LiveSheet } from "./live-sheet.js" */

/** @type {(live: LiveSheet, column: Column, box: Api.Category) => Promise<void>} */
export async function enterPoints(live, column, box) {
  const was = column.entries.get(box.id) ?? null;
  const hasBonus = Boolean(live.ruleset.five_of_a_kind_bonus);
  const { all, alike, other } = possiblePoints(live.saved.table, box.id);
  let fiveAlike = Boolean(was?.five_alike && other.includes(was.points) && hasBonus);

  /** @param {(answer?: string) => void} close */
  function content(close) {
    const keys = h("div.pad", { role: "group", "aria-label": t("Points") });
    /** @param {Entry | null} entry */
    function write(entry) {
      const isSame = entry?.points === was?.points && !entry?.five_alike === !was?.five_alike;
      if (!isSame) live.write(column.player.number, box.id, entry, was);
      close();
    }
    /** @param {number} points */
    function key(points) {
      // Points that no other hand gives say by themselves that the dice were five alike.
      const pick = () => write({ points, five_alike: fiveAlike || !other.includes(points) });
      const isPossible = !fiveAlike || points === 0 || alike.includes(points);
      return button(points, pick, {
        "aria-current": points === was?.points,
        disabled: !isPossible,
      });
    }
    const draw = () => redraw(keys, all.map(key));
    draw();
    return [
      h(
        "p.muted",
        was
          ? t("It holds {points}. Pick other points to correct it.", { points: was.points })
          : box.description,
      ),
      keys,
      hasBonus &&
        checkbox(
          t("The dice were five alike"),
          fiveAlike,
          (ticked) => ((fiveAlike = ticked), draw()),
        ),
      h(
        "div.actions",
        was && button(t("Clear the box"), () => write(null), QUIET),
        button(t("Enter the dice"), () => close("dice"), QUIET),
      ),
    ];
  }
  const answer = await dialog(boxTitle(column.name, box), content);
  if (answer === "dice") await enterDice(live, column, box);
}
