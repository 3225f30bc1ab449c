// Pickers whose values live in the address, so that any view of the figures can be linked to.

import { withQuery } from "../api/http.js";
import { h, redraw } from "../ui/dom.js";
import { loading } from "../ui/states.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Choice, Picker } from "../ui/controls.js" */

/** @typedef {{id: string, name: string, ruleset: Api.Ruleset, query: VariantQuery}} Variant */
/** @typedef {{ruleset: string, loaded_dice: boolean}} VariantQuery */

/**
 * Figures never mix rulesets, nor loaded dice with fair ones.
 * @param {Api.Ruleset[]} rulesets
 * @returns {Variant[]}
 */
export const variants = (rulesets) =>
  rulesets.flatMap((ruleset) =>
    (ruleset.allows_loaded_dice ? [false, true] : [false]).map((loaded_dice) => ({
      id: loaded_dice ? `${ruleset.id}-loaded` : ruleset.id,
      name: loaded_dice ? `${ruleset.name}, loaded dice` : ruleset.name,
      ruleset,
      query: { ruleset: ruleset.id, loaded_dice },
    })),
  );

/** @typedef {(name: string, label: string, choices: Choice[]) => Picker} Filter */

/**
 * @param {URLSearchParams} query
 * @param {Variant[]} games
 * @param {(variant: Variant, game: Picker, filter: Filter) => {controls: Child, load: () => Promise<Child>}} view
 */
export function filtered(query, games, view) {
  const [bar, results] = [h("div.filters"), h("div")];

  /** @type {Filter} */
  function filter(name, label, choices) {
    const [value] = choices.find(([id]) => id === query.get(name)) ?? choices[0];
    /** @param {string} picked */
    function pick(picked) {
      query.set(name, picked);
      history.replaceState(null, "", withQuery(location.pathname, Object.fromEntries(query)));
      draw();
    }
    return { label, choices, value, pick };
  }

  function draw() {
    const game = filter(
      "game",
      "Game",
      games.map(({ id, name }) => [id, name]),
    );
    const variant = games.find(({ id }) => id === game.value) ?? games[0];
    const { controls, load } = view(variant, game, filter);
    redraw(bar, controls);
    results.replaceChildren(loading(load));
  }

  draw();
  return [bar, results];
}
