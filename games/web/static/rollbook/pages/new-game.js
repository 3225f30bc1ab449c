// Set up a game. The choices are kept in the address, so they survive a reload or signing in.

import { NAME_INPUT, tidyName } from "../people/search.js";
import { suggestions } from "../people/suggestions.js";
import {
  RIVALS,
  atSeat,
  chairsIn,
  explainRefusal,
  hasLongInitials,
  isRemote,
  seatRequest,
} from "../play/chairs.js";
import { sitDown } from "../play/sitting.js";
import { isFast } from "../table/pace.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, QUIET, button, checkbox, select } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { duration } from "../ui/format.js";
import { t } from "../ui/language.js";
import { go, setQuery } from "../ui/router.js";

/** @import { Chair } from "../play/chairs.js" */
/** @import { Choice } from "../ui/controls.js" */

/** @type {Choice[]} */
const CLOCKS = [30, 60, 120, 600, 3600, 86_400, 604_800].map((n) => [String(n), duration(n)]);

const UNAVAILABLE = t(
  "Someone whom you named is not available to you. Some take invitations only from friends.",
);

const INITIALS_RULE = t("Initials are 1 or 2 visible characters.");

/**
 * Make Enter move to the next seat's initials, and not start the game.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function nextInitials({ key, target }) {
  if (key !== "Enter") return;
  const next = target.closest("li")?.nextElementSibling?.querySelector("input");
  if (next) next.focus();
  else target.blur();
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const { all, chosen, note } = await rulesetsToPlay(query.get("ruleset"));
  const root = h("div.narrow");
  const chairs = chairsIn(query);
  const names = suggestions("names");
  const plan = {
    ruleset: chosen,
    loaded: query.has("loaded"),
    private: query.has("private"),
    friendly: query.has("friendly"),
    clock: CLOCKS.find(([seconds]) => seconds === query.get("clock"))?.[0] ?? "",
    error: "",
  };

  /** @type {<T extends object>(target: T, changes: Partial<T>) => void} */
  function change(target, changes) {
    Object.assign(target, changes);
    changed();
  }

  function changed() {
    if (signal.aborted) return;
    plan.error = "";
    const { ruleset, loaded, friendly, clock } = plan;
    const seats = chairs.slice(1).map(({ who }) => who);
    const typed = chairs.flatMap(({ who, initials, name }, index) => [
      [`initials${index + 1}`, initials],
      [`name${index + 1}`, who === "invite" ? name : null],
    ]);
    const ticks = {
      loaded: loaded || null,
      private: plan.private || null,
      friendly: friendly || null,
    };
    setQuery({ ruleset: ruleset.id, seats, ...ticks, clock, ...Object.fromEntries(typed) });
    draw();
  }

  /** @param {string} error shown until the next change */
  function refuse(error) {
    plan.error = error;
    draw();
  }

  async function create() {
    const invalid = root.querySelector("[aria-invalid]");
    if (invalid instanceof HTMLElement) return invalid.focus();
    const unnamed = chairs.findIndex(({ who, name }) => who === "invite" && !tidyName(name));
    if (unnamed >= 0) return refuse(atSeat(unnamed, t("Type whom to invite.")));
    const body = {
      ruleset: plan.ruleset.id,
      seats: chairs.map(seatRequest),
      loaded_dice: plan.loaded && plan.ruleset.allows_loaded_dice,
      visibility: plan.private ? "private" : "public",
      rated: !(plan.friendly && chairs.some(isRemote)),
      turn_seconds: Number(plan.clock) || null,
      while_present: chairs.some(isRemote) && isFast(Number(plan.clock) || null),
    };
    try {
      const game = await sitDown("/games", body).catch(reword({ not_available: UNAVAILABLE }));
      if (game) await go(`/games/${game.id}`);
    } catch (error) {
      refuse(explainRefusal(error));
    }
  }

  /** @type {(chair: Chair, index: number) => HTMLElement} */
  function seatRow(chair, index) {
    const seat = index + 1;
    const label = t("Seat {seat}", { seat });
    // Translators: the initials of "Player {number}", who has typed none. Two characters at most.
    const placeholder = t("P{number}", { number: seat });
    const pick = (/** @type {string} */ who) => change(chair, { who });
    const remove = () => (chairs.splice(index, 1), changed());
    const isInvalid = hasLongInitials(chair);
    return h(
      "li",
      h(
        "input.initials",
        { value: chair.initials, placeholder, "aria-label": t("Seat {seat} initials", { seat }) },
        { oninput: (event) => change(chair, { initials: event.target.value }) },
        { onkeydown: nextInitials, enterkeyhint: "next" },
        { "aria-describedby": "initials-rule", "aria-invalid": isInvalid || null },
      ),
      chair.who === "me"
        ? h("span", t("You"))
        : select({ label, choices: RIVALS, value: chair.who, pick }, { class: "unseen" }),
      index > 0 &&
        button("×", remove, QUIET, {
          class: "close",
          "aria-label": t("Remove Seat {seat}", { seat }),
        }),
      chair.who === "invite" &&
        h(
          "div.field.invitee",
          h("input", NAME_INPUT, {
            value: chair.name,
            list: names.list.id,
            placeholder: t("Their username"),
            "aria-label": t("Seat {seat} username", { seat }),
            onfocus: () => names.suggest(chair.name),
            oninput: ({ target }) => (
              change(chair, { name: target.value }),
              names.suggest(target.value)
            ),
          }),
        ),
      h("small.error", { "aria-live": "polite" }, isInvalid && atSeat(index, INITIALS_RULE)),
    );
  }

  function draw() {
    const online = chairs.some(isRemote);
    const who = chairs.findLast(isRemote)?.who ?? "local";
    const add = () => (chairs.push({ who, initials: "", name: "" }), changed());
    const action =
      { open: t("Open the table"), invite: t("Send the invitation") }[who] ?? t("Start the game");
    redraw(
      root,
      h("h1", t("New game")),
      rulesetPicker({ all, chosen: plan.ruleset, note }, (ruleset) => change(plan, { ruleset })),
      h(
        "fieldset.stack",
        h("legend", t("Players and their initials")),
        h("small.muted", { id: "initials-rule" }, t("Initials are optional: 1 or 2 characters.")),
        h("ol.chairs", chairs.map(seatRow)),
        button(t("Add a player"), add, { hidden: chairs.length >= plan.ruleset.max_seats }),
      ),
      select({
        label: t("Time for a turn"),
        choices: [["", online ? t("3 days, as usual online") : t("No clock")], ...CLOCKS],
        value: plan.clock,
        pick: (clock) => change(plan, { clock }),
      }),
      h(
        "div.stack",
        checkbox(t("Private: only for those with the link"), plan.private, (on) =>
          change(plan, { private: on }),
        ),
        online &&
          checkbox(
            t("Friendly: no rating changes, and hints are allowed"),
            plan.friendly,
            (friendly) => change(plan, { friendly }),
          ),
        plan.ruleset.allows_loaded_dice &&
          checkbox(t("Loaded dice: favour a face on each roll"), plan.loaded, (loaded) =>
            change(plan, { loaded }),
          ),
      ),
      h("p.error", { role: "alert" }, plan.error),
      button(action, create, PRIMARY),
    );
  }

  draw();
  return h("div", root, names.list);
}
