// Start a score sheet: name the players, choose the rules, and go. A newcomer does so as a guest.

import { give } from "../api/commands.js";
import { beSomeone } from "../play/sitting.js";
import { draft } from "../sheets/device.js";
import { isSame, usualPlayers } from "../sheets/people.js";
import { MOST_PLAYERS, NAME_INPUT } from "../sheets/words.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { listed } from "../ui/format.js";
import { t } from "../ui/language.js";
import { go, setQuery } from "../ui/router.js";

/** @import { Person } from "../sheets/people.js" */

const MOST_OFFERED = 12;
const LONGEST_NAME = 40;

/** @type {(players: Person[], added: Person[]) => string} why they cannot be added, if so */
function objection(players, added) {
  const all = [...players, ...added];
  const twice = added.find((person) => all.filter((each) => isSame(each, person)).length > 1);
  if (twice) {
    return t("“{name}” is on the sheet already. Add an initial to tell two apart.", {
      name: twice.name,
    });
  }
  if (added.some(({ name }) => [...name].length > LONGEST_NAME)) {
    return t("A name can have up to {most} characters.", { most: LONGEST_NAME });
  }
  return all.length > MOST_PLAYERS
    ? t("A sheet has room for {most} players.", { most: MOST_PLAYERS })
    : "";
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const { people, recent, lastTime, ruleset: usual } = await usualPlayers();
  const offer = await rulesetsToPlay(query.get("ruleset") ?? usual);
  let players = draft.get() ?? [];
  const [seated, offered, rules] = [h("ol.chips"), h("div.stack"), h("div")];
  // Many recent names push the list of players off a phone's screen, so it is repeated by Start.
  const summary = h("p.name.muted", { "aria-hidden": true });
  const alert = h("p.error", { role: "alert" });
  const input = /** @type {HTMLInputElement} */ (
    h("input", NAME_INPUT, { id: "new-name", enterkeyhint: "enter" })
  );

  /** @param {Person[]} next */
  function seat(next) {
    draft.set((players = next));
    draw();
  }

  /** @param {Person[]} added */
  function add(added) {
    alert.textContent = objection(players, added);
    if (!alert.textContent) seat([...players, ...added]);
    return !alert.textContent;
  }

  /** A typed name from a recent sheet means that person, linked to the same account as then. */
  function addTyped() {
    const names = input.value.split(",").flatMap((name) => name.trim() || []);
    const known = (/** @type {string} */ name) => recent.find((each) => isSame(each, { name }));
    if (!add(names.map((name) => known(name) ?? { name }))) return false;
    input.value = "";
    return true;
  }

  async function start() {
    if (!addTyped()) return input.focus();
    if (!players.length) {
      alert.textContent = t("Name at least one player.");
      return input.focus();
    }
    try {
      if (!(await beSomeone())) return;
      /** @type {Api.Sheet} */
      const sheet = await give("/sheets", { ruleset: offer.chosen.id, players });
      draft.set(null);
      if (!signal.aborted) await go(`/sheets/${sheet.id}`, { replace: true });
    } catch (error) {
      alert.textContent = explain(error);
    }
  }

  function draw() {
    const chip = (/** @type {Person} */ person) => {
      const remove = () => seat(players.filter((each) => each !== person));
      const label = { "aria-label": t("Remove {name}", { name: person.name }) };
      return h("li", button([h("bdi.name", person.name), "×"], remove, label));
    };
    // A name that has been added keeps its place, so that the others do not move under a finger.
    const suggestion = (/** @type {Person} */ person) => {
      const rest = players.filter((each) => !isSame(each, person));
      const isSeated = rest.length < players.length;
      const toggle = () => (isSeated ? seat(rest) : add([person]));
      return button(h("bdi.name", person.name), toggle, { "aria-pressed": isSeated });
    };
    const again = t("As last time: {names}", { names: listed(lastTime.map(({ name }) => name)) });
    summary.textContent = listed(players.map(({ name }) => name));
    redraw(seated, players.map(chip));
    redraw(
      offered,
      lastTime.length > 1 && button(again, () => seat(lastTime)),
      people.length > 0 &&
        h(
          "div.chips",
          { role: "group", "aria-label": t("Recent players") },
          people.slice(0, MOST_OFFERED).map(suggestion),
        ),
    );
    redraw(
      rules,
      rulesetPicker(offer, (chosen) => {
        offer.chosen = chosen;
        setQuery({ ruleset: chosen.id });
        draw();
      }),
    );
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    addTyped();
    input.focus();
  }

  draw();
  return h(
    "div.narrow.new-sheet",
    h("h1", t("Keep score")),
    h(
      "div.stack",
      h(
        "form.field",
        { onsubmit },
        h("label", { for: "new-name" }, t("Players, in order of play")),
        h("div.row", input, h("button.button", t("Add"))),
        h("small", t("Type one name, or several with commas.")),
      ),
      offered,
      seated,
    ),
    rules,
    h("div.stack.start", summary, alert, button(t("Start the sheet"), start, PRIMARY)),
  );
}
