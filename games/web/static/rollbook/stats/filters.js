// Draw filters whose values are kept in the address, so that any view can be linked to.

import { rulesetsWith } from "../api/rulesets.js";
import { recentRulesetIds } from "../table/ruleset-picker.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { setQuery } from "../ui/router.js";
import { loading } from "../ui/states.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Choice, Picker } from "../ui/controls.js" */

/** @typedef {{id: string, name: string, ruleset: Api.Ruleset, query: VariantQuery}} Variant */
/** @typedef {{ruleset: string, loaded_dice: boolean}} VariantQuery */

/** @param {VariantQuery} played a game, or a row of figures */
export const variantId = ({ ruleset, loaded_dice }) =>
  loaded_dice ? `${ruleset}-loaded` : ruleset;

/**
 * Figures never mix rulesets, nor loaded dice with fair ones.
 * @param {Api.Ruleset[]} rulesets
 * @returns {Variant[]}
 */
const variants = (rulesets) =>
  rulesets.flatMap((ruleset) =>
    (ruleset.allows_loaded_dice ? [false, true] : [false]).map((loaded_dice) => ({
      id: variantId({ ruleset: ruleset.id, loaded_dice }),
      name: loaded_dice ? t("{rules}, loaded dice", { rules: ruleset.name }) : ruleset.name,
      ruleset,
      query: { ruleset: ruleset.id, loaded_dice },
    })),
  );

/**
 * List the variants to choose between: the built-in and listed ones, the one in the address, those
 * that were played, and those opened on this device.
 * @type {(query: URLSearchParams, played?: {ruleset: string}[]) => Promise<Variant[]>}
 */
export async function variantsFor(query, played = []) {
  const asked = query.get("game")?.replace(/-loaded$/, "");
  const ids = [asked, ...played.map(({ ruleset }) => ruleset), ...recentRulesetIds()];
  return variants(await rulesetsWith(ids));
}

/** @type {(records: Api.PlayerStats[], variant: Variant) => Api.PlayerStats | undefined} */
export const recordOf = (records, { id }) => records.find((record) => variantId(record) === id);

/** @type {(all: Variant[], records: Api.PlayerStats[]) => Variant[]} */
export function mostPlayedFirst(all, records) {
  const games = (/** @type {Variant} */ variant) => recordOf(records, variant)?.games ?? 0;
  return all.toSorted((a, b) => games(b) - games(a));
}

/** @typedef {(name: string, label: string, choices?: Choice[]) => Picker} Filter any text, if no choices */

/**
 * @param {import("../ui/router.js").Visit} visit
 * @param {Variant[]} games
 * @param {(variant: Variant, game: Picker, filter: Filter) => {controls: Child, load: () => Promise<Child>}} view
 */
export function filtered({ query, signal }, games, view) {
  signal.throwIfAborted();
  const [bar, results] = [h("div.filters"), h("div")];

  /** @type {Filter} */
  function filter(name, label, choices = []) {
    const given = query.get(name) ?? "";
    const [value] = choices.find(([id]) => id === given) ?? choices[0] ?? [given];
    /** @param {string} picked */
    function pick(picked) {
      query.set(name, picked);
      draw();
    }
    return { label, choices, value, pick };
  }

  function draw() {
    const game = filter(
      "game",
      t("Game"),
      games.map(({ id, name }) => [id, name]),
    );
    query.set("game", game.value); // the first choice differs from one reader to another
    setQuery(Object.fromEntries(query));
    const variant = games.find(({ id }) => id === game.value) ?? games[0];
    const { controls, load } = view(variant, game, filter);
    redraw(bar, controls);
    results.replaceChildren(loading(load));
  }

  draw();
  return [bar, results];
}
