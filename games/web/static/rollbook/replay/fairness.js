// Draw the panel that checks an ended game's dice.

import { get, withQuery } from "../api/http.js";
import { contestOf } from "../contests/in-game.js";
import { recall } from "../play/memory.js";
import { inContest } from "../table/names.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { download } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";
import { audit } from "./audit.js";
import { Beyond, Forged, insist } from "./verdicts.js";

const FROM_THE_SECRET = t(
  "The server committed to a secret before the first roll, and every die follows from it. Now that it is published, your browser can throw them all again, and see that each turn scored the dice that it rolled. It does not add up the points.",
);
const FROM_A_SCRIPT = t(
  "No. This was a test game, and its first dice were chosen in advance. Your browser can check those against the script, and any later ones against the secret.",
);

/** @type {(thrown: number, scripted: number) => string} */
const aboutScript = (thrown, scripted) =>
  t(
    "The record is in order, but this was no game of chance. Dice that match the script: {scripted}. Dice that match the commitment above: {random}.",
    { scripted, random: thrown - scripted },
  );

/** @type {(thrown: number, seal?: {beforeRolling: boolean}) => string} */
function allMatch(thrown, seal) {
  if (!seal) {
    return tn(
      "{count} die matches the commitment above. This device did not see the game being played, so compare that with the one that a player was shown.",
      "All {count} dice match the commitment above. This device did not see the game being played, so compare that with the one that a player was shown.",
      thrown,
    );
  }
  return seal.beforeRolling
    ? tn(
        "{count} die matches the commitment that this device was shown before the first roll.",
        "All {count} dice match the commitment that this device was shown before the first roll.",
        thrown,
      )
    : tn(
        "{count} die matches the commitment that this device was shown during the game.",
        "All {count} dice match the commitment that this device was shown during the game.",
        thrown,
      );
}

/** @type {(game: Api.Game, ruleset: Api.Ruleset, events: Api.Event[]) => Promise<{fair?: boolean, text: string}>} */
async function check(game, ruleset, events) {
  const { seal } = recall(game.id);
  /** @type {Api.Contest | null} */
  const contest = inContest(game) ? await get(contestOf(game)) : null;
  try {
    const { thrown, scripted } = await audit(game, ruleset, events, seal?.commitment);
    if (game.scripted) return { text: aboutScript(thrown, scripted) };
    const shared = !contest || contest.commitments.includes(game.fairness.commitment);
    insist(shared, t("These are not the dice that the contest gave everyone."));
    const alike = contest ? [t("It is the contest’s own, so everyone met the same dice.")] : [];
    return { fair: true, text: [allMatch(thrown, seal), ...alike].join(" ") };
  } catch (error) {
    if (error instanceof Forged) return { fair: false, text: error.message };
    if (!(error instanceof Beyond)) return { fair: false, text: t("The record cannot be read.") };
    return {
      text: [error.message, t("The record can still be downloaded and checked elsewhere.")].join(
        " ",
      ),
    };
  }
}

/** @param {Api.Game} game of a contest that is still running */
const stillSealed = (game) =>
  panel(
    t("Were the dice fair?"),
    h(
      "p.muted",
      t(
        "Others are still playing these dice, so their secret is published when the contest ends. Come back then, and your browser can check every die against this commitment.",
      ),
    ),
    // Translators: the published hash of the secret that the dice follow from.
    h("dl.notes", h("dt", t("Commitment")), h("dd", h("code", game.fairness.commitment))),
  );

/** @type {(game: Api.Game, ruleset: Api.Ruleset, events: Api.Event[], code: string | null) => HTMLElement} */
export function fairness(game, ruleset, events, code) {
  if (inContest(game) && !game.fairness.secret) return stillSealed(game);
  const result = h("p.result", { role: "status" });
  async function run() {
    const { fair, text } = await check(game, ruleset, events);
    result.dataset.fair = String(fair);
    result.textContent = text;
  }
  const save = () =>
    download(withQuery(`/games/${game.id}/record`, { code }), `game-${game.id}.json`);
  return panel(
    t("Were the dice fair?"),
    h("p.muted", game.scripted ? FROM_A_SCRIPT : FROM_THE_SECRET),
    h(
      "dl.notes",
      // Translators: the published hash of the secret that the dice follow from.
      h("dt", t("Commitment")),
      h("dd", h("code", game.fairness.commitment)),
      h("dt", t("Secret")),
      h("dd", h("code", game.fairness.secret)),
    ),
    h(
      "div.actions",
      button(t("Check every die"), run, PRIMARY),
      button(t("Download the record"), save),
    ),
    result,
  );
}
