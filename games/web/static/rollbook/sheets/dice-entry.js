// Take a turn's dice face by face, and show what each box would score.

import { die, faceName } from "../table/dice.js";
import { dueBox } from "../table/order.js";
import { QUIET, button, select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { areFiveAlike, pointsFor } from "./hands.js";
import { hint } from "./hint.js";
import { Turn } from "./turn.js";
import { boxTitle } from "./words.js";

/** @import { Column } from "./columns.js" */
/** @import { LiveSheet } from "./live-sheet.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/** @type {WeakMap<LiveSheet, {occasion: string, turn: Turn}>} dice that are in no box yet */
const unfinished = new WeakMap();

/**
 * Return the turn that was left when the dialog closed, as by a stray Back, or else a new one.
 * @type {(live: LiveSheet, column: Column, only?: Api.Category) => Turn}
 */
function turnFor(live, { player, entries }, only) {
  const occasion = [player.number, entries.size, only?.id].join();
  const left = unfinished.get(live);
  const turn = left?.occasion === occasion ? left.turn : new Turn(live.ruleset.rolls_per_turn);
  unfinished.set(live, { occasion, turn });
  return turn;
}

/** @param {Turn} turn */
function instruction({ keeping, isComplete }) {
  if (keeping) return t("Tap the dice that were kept, then the new faces.");
  return isComplete ? t("Pick a box. Tap a die to change it.") : t("Tap the five faces.");
}

/** @type {(ruleset: Api.Ruleset, face: number, number: number) => string} */
const dieLabel = (ruleset, face, number) =>
  face
    ? t("Die {number}: {face}", { number, face: faceName(ruleset, face) })
    : t("Die {number}: not entered", { number });

/** @type {(ruleset: Api.Ruleset, turn: Turn) => HTMLElement[]} */
function diceAndFaces(ruleset, turn) {
  const slots = turn.dice.map((face, position) =>
    h(
      "button",
      { type: "button", onclick: () => turn.tapDie(position) },
      { "aria-label": dieLabel(ruleset, face, position + 1) },
      { "aria-pressed": turn.keeping?.includes(position) },
      die(ruleset, face),
    ),
  );
  const faces = FACES.map((face) =>
    h(
      "button",
      { type: "button", "aria-label": faceName(ruleset, face), autofocus: face === 1 },
      { "aria-disabled": turn.isComplete && !turn.keeping, onclick: () => turn.add(face) },
      die(ruleset, face),
    ),
  );
  return [
    h("div.thrown", { role: "group", "aria-label": t("Dice") }, slots),
    h("p.muted.instruction", { role: "status" }, instruction(turn)),
    // The same face is often tapped several times in quick succession.
    h("div.face-keys", { role: "group", "aria-label": t("Faces"), "data-repeats": true }, faces),
  ];
}

/**
 * @param {LiveSheet} live
 * @param {Column} column
 * @param {Api.Category} [only] the box to fill or correct. Without it, every open box is offered.
 */
export function enterDice(live, column, only) {
  const { ruleset, table } = live.saved;
  const turn = turnFor(live, column, only);
  const [top, advice, bottom] = [h("div.stack"), h("div.stack"), h("div.stack")];
  let close = () => {};

  /** @param {Api.Category} box */
  function offer(box) {
    const { dice, earlierRolls: rolls } = turn;
    const filled = [...column.entries.keys()];
    const points = turn.isReady ? pointsFor(table, dice, box.id, filled) : null;
    function fill() {
      if (points === null) return;
      const entry = { points, dice, rolls, five_alike: areFiveAlike(dice) };
      live.write(column.player.number, box.id, entry, column.entries.get(box.id) ?? null);
      unfinished.delete(live);
      close();
    }
    return h(
      "button",
      { type: "button", "data-offer": box.id, "aria-disabled": points === null, onclick: fill },
      { "data-scores": Boolean(points), "data-due": box === dueBox(ruleset, filled) },
      h("span", box.label),
      " ",
      h("strong", points),
    );
  }

  function playerPicker() {
    const open = live.columns.filter(({ entries }) => entries.size < ruleset.rounds);
    if (only || open.length < 2) return null;
    return select({
      label: t("Player"),
      choices: open.map(({ player, name }) => [String(player.number), name]),
      value: String(column.player.number),
      pick: (number) => ((column = live.columns[Number(number) - 1]), draw()),
    });
  }

  function draw() {
    const boxes = only ? [only] : ruleset.categories.filter(({ id }) => !column.entries.has(id));
    const mayRoll = turn.isReady && turn.rollsLeft > 0;
    const askHint = () => advice.replaceChildren(hint(live.saved, column, turn));
    // A hint is for the dice as they were. The keyboard's focus must not go with it.
    if (advice.contains(document.activeElement)) top.querySelector("button")?.focus();
    advice.replaceChildren();
    redraw(top, h("div.whose", playerPicker()), diceAndFaces(ruleset, turn));
    redraw(
      bottom,
      h("div.offers", { role: "group", "aria-label": t("Boxes") }, boxes.map(offer)),
      h(
        "div.actions",
        ruleset.rolls_per_turn > 1 &&
          (turn.keeping
            ? button(t("No more rolls"), () => turn.stopKeeping(), QUIET)
            : button(t("Rolled again"), () => turn.startKeeping([]), QUIET, {
                disabled: !mayRoll,
              })),
        !(only && column.entries.has(only.id)) &&
          button(t("Hint"), askHint, { disabled: !turn.isReady }),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    if (FACES.includes(Number(key)) && !(target instanceof HTMLSelectElement))
      turn.add(Number(key));
    else if (key === "Backspace") turn.tapDie(turn.dice.findLastIndex(Boolean));
  }

  turn.onChange = draw;
  draw();
  const title = only ? boxTitle(column.name, only) : playerPicker() ? t("Dice") : column.name;
  return dialog(title, (closeDialog) => {
    close = closeDialog;
    return h("div.stack.dice-entry", { onkeydown }, top, bottom, advice);
  });
}
