// Audit a game by replaying its events with dice recomputed from its secret. The audit does not
// trust the record about whose turn it was, what was kept, or which dice were scored.

import { t } from "../ui/language.js";
import { Retrial } from "./retrial.js";
import { SCRIPTED_DICE, scriptOf } from "./script.js";
import { openSecret } from "./secret.js";
import { SHARED_DICE, checkSharedDice } from "./shared-dice.js";
import { Beyond, insist, same } from "./verdicts.js";

const SCHEMES = [1, SHARED_DICE, SCRIPTED_DICE];

/**
 * @param {Api.Game} game as the page shows it
 * @param {Api.Ruleset} ruleset
 * @param {Api.Event[]} events
 * @param {string} [noted] the commitment that this device was shown while the game was on
 * @returns {Promise<{thrown: number, scripted: number}>} how many dice were thrown, and how many of
 * those came from a script. Otherwise it throws `Forged` or `Beyond`
 */
export async function audit(game, ruleset, events, noted) {
  const whole =
    events.length === game.version && events.every(({ seq }, index) => seq === index + 1);
  insist(whole, t("Events are missing from the record, or out of order."));
  const [first, last] = [events[0], events[events.length - 1]];
  const created = /** @type {Api.GameCreated} */ (first.data);
  const settings = [created.game_id, created.ruleset, created.loaded_dice];
  insist(
    same(settings, [game.id, ruleset.id, game.loaded_dice]),
    t("The record is another game’s."),
  );
  if (!SCHEMES.includes(created.dice_scheme))
    throw new Beyond(t("This game’s dice are of a newer scheme."));
  checkSharedDice(game, events);
  const script = scriptOf(game, created);
  const sameRules = !created.rules || same(created.rules, ruleset.rules);
  insist(sameRules, t("The record has other rules than the game."));
  if (!crypto.subtle) throw new Beyond(t("Browsers allow this check only on https."));

  const { seals, makeKey } = await openSecret(game.fairness.secret ?? "");
  // No event holds a contest's secret, which other games still needed when this one ended.
  const recorded = created.dice_scheme === SHARED_DICE ? "" : game.fairness.secret;
  const published = /** @type {Api.GameFinished} */ (last.data).secret === recorded;
  insist(
    published && seals(created.commitment) && seals(game.fairness.commitment),
    t("The secret is not the one that the server committed to."),
  );
  insist(
    !noted || seals(noted),
    t("The commitment is not the one that you were shown in the game."),
  );

  const retrial = new Retrial(ruleset, created, await makeKey(), script);
  for (const event of events.slice(1, -1)) await retrial.apply(event, events[event.seq - 2]);
  retrial.end(last, game);
  const filled = game.seats.map(({ scorecard }) => Object.entries(scorecard.boxes).sort());
  const played = retrial.cards?.map(({ boxes }) => [...boxes].sort()) ?? filled.map(() => []);
  insist(same(filled, played), t("The cards are not those that the record fills in."));
  return { thrown: retrial.thrown, scripted: Math.min(retrial.thrown, script.length) };
}
