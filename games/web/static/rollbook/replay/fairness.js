// Draw the panel that checks an ended game's dice.

import { get, withQuery } from "../api/http.js";
import { contestOf } from "../contests/in-game.js";
import { recall } from "../play/memory.js";
import { inContest } from "../table/names.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { download } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";
import { audit } from "./audit.js";
import { Beyond, Forged, insist } from "./verdicts.js";

const FROM_THE_SECRET =
  "The server committed to a secret before the first roll, and every die follows from it. Now " +
  "that it is published, your browser can throw them all again, and see that each turn scored " +
  "the dice that it rolled. It does not add up the points.";
const FROM_A_SCRIPT =
  "No. This was a test game, and its first dice were chosen in advance. Your browser can check " +
  "those against the script, and any later ones against the secret.";

/** @type {(thrown: number, scripted: number) => string} */
const aboutScript = (thrown, scripted) =>
  `The record is in order, but this was no game of chance. Dice that match the script: ` +
  `${number(scripted)}. Dice that match the commitment above: ${number(thrown - scripted)}.`;

/** @type {(game: Api.Game, ruleset: Api.Ruleset, events: Api.Event[]) => Promise<{fair?: boolean, text: string}>} */
async function check(game, ruleset, events) {
  const { seal } = recall(game.id);
  /** @type {Api.Contest | null} */
  const contest = inContest(game) ? await get(contestOf(game)) : null;
  try {
    const { thrown, scripted } = await audit(game, ruleset, events, seal?.commitment);
    if (game.scripted) return { text: aboutScript(thrown, scripted) };
    const shared = !contest || contest.commitments.includes(game.fairness.commitment);
    insist(shared, "These are not the dice that the contest gave everyone.");
    const when = seal?.beforeRolling ? "before the first roll" : "during the game";
    const against = seal
      ? `the commitment that this device was shown ${when}.`
      : "the commitment above. This device did not see the game being played, so compare that " +
        "with the one that a player was shown.";
    const alike = contest ? " It is the contest’s own, so everyone met the same dice." : "";
    return { fair: true, text: `All ${number(thrown)} dice match ${against}${alike}` };
  } catch (error) {
    if (error instanceof Forged) return { fair: false, text: error.message };
    if (!(error instanceof Beyond)) return { fair: false, text: "The record cannot be read." };
    return { text: `${error.message}. The record can still be downloaded and checked elsewhere.` };
  }
}

/** @param {Api.Game} game of a contest that is still running */
const stillSealed = (game) =>
  panel(
    "Were the dice fair?",
    h(
      "p.muted",
      "Others are still playing these dice, so their secret is published when the contest ends. ",
      "Come back then, and your browser can check every die against this commitment.",
    ),
    h("dl.notes", h("dt", "Commitment"), h("dd", h("code", game.fairness.commitment))),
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
    "Were the dice fair?",
    h("p.muted", game.scripted ? FROM_A_SCRIPT : FROM_THE_SECRET),
    h(
      "dl.notes",
      h("dt", "Commitment"),
      h("dd", h("code", game.fairness.commitment)),
      h("dt", "Secret"),
      h("dd", h("code", game.fairness.secret)),
    ),
    h("div.actions", button("Check every die", run, PRIMARY), button("Download the record", save)),
    result,
  );
}
