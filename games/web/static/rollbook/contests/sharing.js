// Share a contest result. The text names no die, box or round, so it cannot help a later player.

import { PRIMARY, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { contestPath, myResult, streak } from "./words.js";

/** @param {Api.Contest} contest */
function resultText(contest) {
  const { id, name, daily_streak, visibility, status } = contest;
  const lines = [
    `🎲 ${name}`,
    myResult(contest),
    status !== "closed" && Number(daily_streak) > 1 && `🔥 ${streak(Number(daily_streak))}`,
    // A private contest's link is left out, because it would let every reader in.
    visibility === "public" && location.origin + contestPath(id),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} text */
function offer(text) {
  const said = h("p", { role: "status" });
  const box = /** @type {HTMLTextAreaElement} */ (h("textarea", { readonly: true, rows: 5 }, text));
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = t("Copied.");
    } catch {
      box.select(); // a plain-http address has no clipboard
      said.textContent = t("It is selected, for you to copy.");
    }
  }
  const send = () => navigator.share({ text }).catch(() => {}); // Cancelling rejects.
  return [
    h("label.field", t("It gives none of the dice away"), box),
    h(
      "div.actions",
      said,
      "share" in navigator && button(t("Send…"), send),
      button(t("Copy"), copy, PRIMARY, { autofocus: true }),
    ),
  ];
}

/** @param {Api.Contest} contest one in which I have a result */
export const shareResult = (contest) =>
  dialog(t("Share your result"), () => offer(resultText(contest)));
