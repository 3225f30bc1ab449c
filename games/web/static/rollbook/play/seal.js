// Show the server's commitment to the dice before the first roll, and store it for the later check.

import { inContest } from "../table/names.js";
import { QUIET, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { recall, remember } from "./memory.js";

/** @param {Api.Game} game */
const isUnrolled = ({ turn, seats }) =>
  !turn?.dice && seats.every(({ scorecard }) => !Object.keys(scorecard.boxes).length);

/** @param {Api.Game} game one that has not ended */
export function keepSeal(game) {
  if (recall(game.id).seal) return;
  const { commitment } = game.fairness;
  remember(game.id, { seal: { commitment, beforeRolling: isUnrolled(game) } });
}

/** @param {Api.Game} game */
export const explainSeal = (game) => (game.scripted ? explainScript() : explainCommitment(game));

const explainScript = () =>
  dialog(t("The dice are scripted"), () =>
    h(
      "p",
      t(
        "This is a test game. Whoever made it chose its first dice in advance, and only the dice after those are random. It counts in no board, rating or statistic.",
      ),
    ),
  );

/** @param {Api.Game} game */
const explainCommitment = (game) =>
  dialog(t("The dice are sealed"), () => [
    h(
      "p",
      t(
        "Every die of this game follows from a secret that is already fixed. This is its fingerprint, the commitment:",
      ),
    ),
    h("code", game.fairness.commitment),
    h(
      "p",
      inContest(game)
        ? t(
            "This device has noted it. When the contest ends the secret is published, and the replay can check every die against both.",
          )
        : t(
            "This device has noted it. When the game ends the secret is published, and the replay can check every die against both.",
          ),
    ),
  ]);

/** @param {Api.Game} game */
export function sealButton(game) {
  if (game.scripted)
    return button(t("Test game: scripted dice"), explainScript, QUIET, { class: "seal" });
  const start = h("code", `${game.fairness.commitment.slice(0, 16)}…`);
  return button([t("Dice sealed:"), start], () => explainSeal(game), QUIET, { class: "seal" });
}
