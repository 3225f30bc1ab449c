// Let the player choose a ruleset: a built-in or listed one, their own, or one shared by link.

import { myRulesets, rulesets, rulesetsWith } from "../api/rulesets.js";
import { Stored } from "../api/storage.js";
import { radios, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { rulesetChoice } from "./words.js";

/**
 * @typedef {object} Offer
 * @property {Api.Ruleset[]} all
 * @property {Api.Ruleset} chosen
 * @property {string} note why the ruleset that a link asked for is not the chosen one
 */

const MOST_RECENT = 6;
/** More rulesets than this go in a drop-down list, so that the form below stays within reach. */
const MOST_CARDS = 6;

/** @type {Stored<string[]>} the unlisted rulesets opened on this device, the latest first */
const recent = new Stored("localStorage", "rulesets");

export const recentRulesetIds = () => recent.get() ?? [];

/** @param {Api.Ruleset} ruleset one that the visitor has opened, to be offered again */
export async function noteOpened({ id }) {
  if ((await rulesets()).some((each) => each.id === id)) return;
  recent.set([...new Set([id, ...recentRulesetIds()])].slice(0, MOST_RECENT));
}

/**
 * List the rulesets that the visitor can start something new with.
 * @param {string | null} wanted the id that the address asks for
 * @returns {Promise<Offer>}
 */
export async function rulesetsToPlay(wanted) {
  const [mine] = await Promise.all([myRulesets(), rulesets()]);
  const known = await rulesetsWith([wanted, ...recentRulesetIds(), ...mine.map(({ id }) => id)]);
  const all = known.filter(({ retired }) => !retired);
  const asked = known.find(({ id }) => id === wanted);
  if (asked && !asked.retired) {
    await noteOpened(asked);
    return { all, chosen: asked, note: "" };
  }
  const note = asked
    ? t("“{name}” has been retired, so choose other rules.", { name: asked.name })
    : t("The rules in that link were not found, so choose others.");
  return { all, chosen: all[0], note: wanted ? note : "" };
}

/**
 * Draw the choice of rules. Draw it again after a pick.
 * @type {(offer: Offer, pick: (ruleset: Api.Ruleset) => void) => HTMLElement}
 */
export function rulesetPicker({ all, chosen, note }, pick) {
  const pickId = (/** @type {string} */ id) => pick(all.find((each) => each.id === id) ?? chosen);
  const cards = all.filter(({ id }, index) => index < MOST_CARDS || id === chosen.id);
  const others = all.slice(MOST_CARDS);
  return h(
    "div.stack",
    note && h("p.place", note),
    radios(
      { label: t("Rules"), choices: cards.map(rulesetChoice), value: chosen.id, pick: pickId },
      "cards",
    ),
    others.length > 0 &&
      select({
        label: t("More house rules"),
        choices: [
          ["", t("Choose…")],
          ...others.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
        ],
        value: chosen.id,
        pick: pickId,
      }),
  );
}
