// Show the form for hosting a contest. Its values are kept in the address, to survive a reload.

import { needsSignIn } from "../account/gates.js";
import { signUpButton } from "../account/returning.js";
import { give } from "../api/commands.js";
import { isSignedUp } from "../api/session.js";
import { now } from "../api/time.js";
import { NAME_INPUT, inPlayersWords } from "../contests/fields.js";
import { contestPath } from "../contests/words.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { checkbox, select } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { asLocalInput } from "../ui/format.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { go, setQuery } from "../ui/router.js";

const MOST_GAMES = 10;
const HOUR_MS = 3_600_000;

/** Choose a whole hour, two to three hours from now. */
const usualEnd = () => `${asLocalInput(now() + 3 * HOUR_MS).slice(0, 13)}:00`;

/** @type {(offer: import("../table/ruleset-picker.js").Offer, query: URLSearchParams) => HTMLElement} */
function hostingForm(offer, query) {
  const counts = Array.from({ length: MOST_GAMES }, (_, at) => String(at + 1));
  const rules = h("div");
  const games = () => counts.find((each) => each === query.get("games")) ?? "1";
  const ticked = (/** @type {string} */ name) => Boolean(query.get(name));

  /** @type {(name: string, value: string) => void} */
  function keep(name, value) {
    query.set(name, value);
    setQuery(Object.fromEntries(query));
  }

  /** @param {Api.Ruleset} ruleset */
  function pickRules(ruleset) {
    offer.chosen = ruleset;
    keep("ruleset", ruleset.id);
    drawRules();
  }

  function drawRules() {
    redraw(rules, rulesetPicker(offer, pickRules));
    loaded.hidden = !offer.chosen.allows_loaded_dice;
  }

  /** @type {(label: string, name: string) => HTMLElement} */
  const option = (label, name) => checkbox(label, ticked(name), (on) => keep(name, on ? "1" : ""));
  /** @type {(name: string, usual?: string) => Record<string, import("../ui/dom.js").Value>} */
  const kept = (name, usual = "") => ({
    value: query.get(name) ?? usual,
    onchange: (event) => keep(name, event.target.value),
  });

  /** @param {Record<string, string>} typed */
  async function host({ name, starts_at, ends_at }) {
    const body = {
      name,
      ruleset: offer.chosen.id,
      games: Number(games()),
      starts_at: starts_at ? new Date(starts_at).toJSON() : undefined,
      ends_at: new Date(ends_at).toJSON(),
      loaded_dice: ticked("loaded") && offer.chosen.allows_loaded_dice,
      visibility: ticked("private") ? "private" : "public",
      guests: ticked("guests"),
    };
    const made = await give("/contests", body).catch(inPlayersWords);
    if (made) await go(contestPath(made.id), { replace: true });
  }

  const loaded = option(t("Loaded dice: favour a face on each roll"), "loaded");
  drawRules();
  const moment = { type: "datetime-local" };
  return form(
    tx("contest", "Host it"),
    host,
    field(t("Name"), "name", { ...kept("name"), ...NAME_INPUT }),
    rules,
    select({
      label: t("Games for each player"),
      choices: counts.map((each) => [each, each]),
      value: games(),
      pick: (picked) => keep("games", picked),
    }),
    field(
      tx("contest’s time", "Starts"),
      "starts_at",
      { ...moment, ...kept("starts_at"), required: false },
      t("Leave it empty to start now."),
    ),
    field(
      tx("contest’s time", "Ends"),
      "ends_at",
      { ...moment, ...kept("ends_at", usualEnd()) },
      t("In your own time zone."),
    ),
    option(t("Private: only for those with the link"), "private"),
    option(t("Guests may play, though anyone can then try again as a new guest"), "guests"),
    loaded,
  );
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query }) {
  return h(
    "div.narrow",
    h("h1", t("Host a contest")),
    h("p.muted", t("Everyone plays alone on the same dice. You get a link to pass on.")),
    isSignedUp()
      ? hostingForm(await rulesetsToPlay(query.get("ruleset")), query)
      : needsSignIn(t("Hosting is for players who have signed up."), signUpButton()),
  );
}
