// Set up a game. The choices are kept in the address, so they survive a reload or signing in.

import { ApiError } from "../api/http.js";
import { NAME_INPUT, tidyName } from "../people/search.js";
import { suggestions } from "../people/suggestions.js";
import { sitDown } from "../play/sitting.js";
import { isFast } from "../table/pace.js";
import { rulesetPicker, rulesetsToPlay } from "../table/ruleset-picker.js";
import { PRIMARY, QUIET, button, checkbox, select } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explain, explainField, reword } from "../ui/errors.js";
import { duration } from "../ui/format.js";
import { go, setQuery } from "../ui/router.js";

/** @import { Choice } from "../ui/controls.js" */
/** @typedef {{who: string, initials: string, name: string}} Chair `who` is a seat's kind, "invite" or "bot:LEVEL" */

/** @type {Choice[]} */
const RIVALS = [
  ["local", "On this device"],
  ["invite", "Invite by name"],
  ["open", "Online, by link"],
  ["bot:easy", "Easy bot"],
  ["bot:medium", "Medium bot"],
  ["bot:perfect", "Perfect bot"],
];
/** @type {Choice[]} */
const CLOCKS = [30, 60, 120, 600, 3600, 86_400, 604_800].map((n) => [String(n), duration(n)]);

const UNAVAILABLE =
  "Someone whom you named is not available to you. Some take invitations only from friends.";

const INITIALS_RULE = "Initials are 1 or 2 visible characters.";

/** @param {Chair} chair */
const isRemote = ({ who }) => who === "open" || who === "invite";

/**
 * Count characters as the server does: a letter with its accents, or an emoji, is one.
 * @param {Chair} chair
 */
function hasLongInitials({ initials }) {
  const typed = initials.trim();
  // Firefox before version 125 cannot count them, so there the server's answer has to do.
  return "Segmenter" in Intl && [...new Intl.Segmenter().segment(typed)].length > 2;
}

/**
 * Put a refusal in words, naming every seat that the server objects to.
 * @param {unknown} error
 */
function explainRefusal(error) {
  const bySeat = (error instanceof ApiError ? error.errors : []).flatMap((fault) => {
    const index = fault.field.match(/^seats\.(\d+)/)?.[1];
    return index ? [`Seat ${Number(index) + 1}: ${explainField(fault)}`] : [];
  });
  return bySeat.join(" ") || explain(error);
}

/** @param {Chair} chair */
function seatRequest({ who, initials, name }) {
  const [kind, level] = who.split(":");
  const seat = who === "invite" ? { kind: "open", account: tidyName(name) } : { kind, level };
  return { ...seat, initials: initials.trim() || null };
}

/**
 * @param {URLSearchParams} query `seats` has those after the first, which is always the player's
 * @returns {Chair[]}
 */
function chairsIn(query) {
  const given = query.has("online") ? ["open"] : query.getAll("seats");
  const rivals = given.filter((who) => RIVALS.some(([id]) => id === who));
  return ["me", ...rivals].map((who, index) => ({
    who,
    initials: query.get(`initials${index + 1}`) ?? "",
    name: query.get(`name${index + 1}`) ?? "",
  }));
}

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
    if (unnamed >= 0) return refuse(`Seat ${unnamed + 1}: Type whom to invite.`);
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
    const label = `Seat ${index + 1}`;
    const pick = (/** @type {string} */ who) => change(chair, { who });
    const remove = () => (chairs.splice(index, 1), changed());
    const isInvalid = hasLongInitials(chair);
    return h(
      "li",
      h(
        "input.initials",
        { value: chair.initials, placeholder: `P${index + 1}`, "aria-label": `${label} initials` },
        { oninput: (event) => change(chair, { initials: event.target.value }) },
        { onkeydown: nextInitials, enterkeyhint: "next" },
        { "aria-describedby": "initials-rule", "aria-invalid": isInvalid || null },
      ),
      chair.who === "me"
        ? h("span", "You")
        : select({ label, choices: RIVALS, value: chair.who, pick }, { class: "unseen" }),
      index > 0 && button("×", remove, QUIET, { class: "close", "aria-label": `Remove ${label}` }),
      chair.who === "invite" &&
        h(
          "div.field.invitee",
          h("input", NAME_INPUT, {
            value: chair.name,
            list: names.list.id,
            placeholder: "Their username",
            "aria-label": `${label} username`,
            onfocus: () => names.suggest(chair.name),
            oninput: ({ target }) => (
              change(chair, { name: target.value }),
              names.suggest(target.value)
            ),
          }),
        ),
      h("small.error", { "aria-live": "polite" }, isInvalid && `${label}: ${INITIALS_RULE}`),
    );
  }

  function draw() {
    const online = chairs.some(isRemote);
    const who = chairs.findLast(isRemote)?.who ?? "local";
    const add = () => (chairs.push({ who, initials: "", name: "" }), changed());
    const action =
      { open: "Open the table", invite: "Send the invitation" }[who] ?? "Start the game";
    redraw(
      root,
      h("h1", "New game"),
      rulesetPicker({ all, chosen: plan.ruleset, note }, (ruleset) => change(plan, { ruleset })),
      h(
        "fieldset.stack",
        h("legend", "Players and their initials"),
        h("small.muted", { id: "initials-rule" }, "Initials are optional: 1 or 2 characters."),
        h("ol.chairs", chairs.map(seatRow)),
        button("Add a player", add, { hidden: chairs.length >= plan.ruleset.max_seats }),
      ),
      select({
        label: "Time for a turn",
        choices: [["", online ? "3 days, as usual online" : "No clock"], ...CLOCKS],
        value: plan.clock,
        pick: (clock) => change(plan, { clock }),
      }),
      h(
        "div.stack",
        checkbox("Private: only for those with the link", plan.private, (on) =>
          change(plan, { private: on }),
        ),
        online &&
          checkbox(
            "Friendly: no rating changes, and hints are allowed",
            plan.friendly,
            (friendly) => change(plan, { friendly }),
          ),
        plan.ruleset.allows_loaded_dice &&
          checkbox("Loaded dice: favour a face on each roll", plan.loaded, (loaded) =>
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
