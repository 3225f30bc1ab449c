// Show all-time figures for the people on the visitor's finished sheets.

import { get } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, tenths } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { updateQuery } from "../ui/router.js";
import { fill, loading } from "../ui/states.js";
import { figures, panel, row } from "../ui/tables.js";
import { personName } from "./columns.js";

/** The rulesets on offer are those of the people with the most games. */
const MOST_PEOPLE = 200;

/** @param {Api.SheetStats} person */
const line = (person) =>
  row([
    h("bdi", personName(person)),
    number(person.games),
    number(person.wins),
    tenths(person.average),
    number(person.best),
  ]);

/** @param {string} ruleset */
async function table(ruleset) {
  const body = h("tbody");
  const more = fill(body, await get("/me/sheet-stats", { ruleset }), line);
  return [
    figures(
      t("All-time figures"),
      [t("Player"), t("Games"), t("Wins"), t("Average"), tx("best score", "Best")],
      body,
    ),
    more,
  ];
}

/**
 * @param {string | null} wanted the ruleset that the address names
 * @param {string[]} recent the rulesets of the latest finished sheets
 */
export async function allTime(wanted, recent) {
  /** @type {{results: Api.SheetStats[]}} */
  const { results } = await get("/me/sheet-stats", { limit: MOST_PEOPLE });
  const played = await rulesetsNamed([...results.map(({ ruleset }) => ruleset), ...recent]);
  if (!results.length) return null;
  const value = wanted && played.has(wanted) ? wanted : results[0].ruleset;
  const shown = h("div", await table(value));
  /** @param {string} ruleset */
  function pick(ruleset) {
    updateQuery({ ruleset });
    shown.replaceChildren(loading(() => table(ruleset)));
  }
  /** @type {import("../ui/controls.js").Choice[]} */
  const choices = [...played].map(([id, { name }]) => [id, name]);
  return panel(
    t("All time"),
    choices.length > 1
      ? select({ label: t("Rules"), choices, value, pick })
      : h("p.muted", played.get(value)?.name),
    shown,
  );
}
