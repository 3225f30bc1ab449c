// Show a score sheet, live, and take its entries.

import { signInLink } from "../account/returning.js";
import { ApiError } from "../api/http.js";
import { me } from "../api/session.js";
import { clubLink, clubsOf } from "../clubs/in-sheet.js";
import { endedEarly } from "../sheets/columns.js";
import { enterDice } from "../sheets/dice-entry.js";
import { grid, moveInGrid, showColumn } from "../sheets/grid.js";
import { tellOf, undo } from "../sheets/history.js";
import { chooseColumn, isNewcomer } from "../sheets/inviting.js";
import { LiveSheet, openSheet } from "../sheets/live-sheet.js";
import { enterPoints } from "../sheets/pad.js";
import { reopened, tools } from "../sheets/tools.js";
import { refusals, stranded, waitingNote } from "../sheets/unsent.js";
import { outcome } from "../sheets/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw, svg } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { visit } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { keepAwake } from "../ui/wake-lock.js";

const NO_SHEET = t(
  "There is no sheet here for you. It may have been deleted, or the link may be cut short.",
);
const SIGNED_OUT = t(
  "If this sheet is yours, sign in to see it. Otherwise it may have been deleted, or the link may be cut short.",
);

/** @param {string} id */
const missing = (id) =>
  h(
    "div.narrow",
    h("h1", t("No sheet")),
    empty(
      me() ? NO_SHEET : SIGNED_OUT,
      me()
        ? h("a.button", { href: "/sheets" }, t("My sheets"))
        : signInLink("a.button", t("Sign in")),
    ),
    stranded(id, () => visit()),
  );

/** @param {LiveSheet} live */
function turnLine({ next, sheet, waiting, ownColumn }) {
  if (!next) return waiting.length ? t("Every box is filled") : outcome(sheet);
  return next.player.number === ownColumn?.player.number
    ? t("Your turn")
    : t("{name}’s turn", { name: next.name });
}

/** A narrow screen shows only the arrow, which leaves room to say whose turn it is. */
const undoLabel = () => [
  { "aria-label": t("Undo") },
  svg(
    "svg.undo-arrow",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: "M8 3 3 8l5 5M3 8h11a6 6 0 0 1 0 12H9" }),
  ),
  h("span.undo-word", t("Undo")),
];

/** @param {LiveSheet} live */
function bar(live) {
  const { ruleset, next, ownColumn } = live;
  const round = next && [
    ", ",
    tx("after the name of the rules", "round {round} of {rounds}", {
      round: next.entries.size + 1,
      rounds: ruleset.rounds,
    }),
  ];
  const roller = ownColumn && ownColumn.entries.size < ruleset.rounds ? ownColumn : next;
  const dice = async () => roller && (await live.becomeWriter()) && enterDice(live, roller);
  return h(
    "div.sheet-bar",
    h(
      "div",
      h("h1", h("bdi", ruleset.name), h("span.on-screen", round)),
      h("p.turn-line", { role: "status", "data-open": Boolean(next) }, turnLine(live)),
    ),
    live.mayWrite &&
      h(
        "div.row.on-screen",
        button(undoLabel(), async () => (await live.becomeWriter()) && undo(live)),
        next && button(t("Dice"), dice, PRIMARY),
      ),
  );
}

/** @param {LiveSheet} live */
function screen(live) {
  const root = h("div.sheet");
  const scroller = () => /** @type {HTMLElement} */ (root.querySelector(".sheet-grid"));
  /** @type {number | undefined} the player whose column was last brought into view */
  let shown;
  let hasAsked = false;
  /** @type {Api.Club[]} */
  let clubs = [];
  /** @type {(column: import("../sheets/columns.js").Column, box: Api.Category) => Promise<void>} */
  async function open(column, box) {
    if (!(await live.becomeWriter())) return;
    if (endedEarly(live.saved) && !column.entries.has(box.id) && !(await reopened(live))) return;
    await enterPoints(live, column, box);
  }

  /** Do what needs the page to be on show. */
  function settle() {
    if (!root.isConnected || live.connection.isFinal) return;
    const player = (live.ownColumn ?? live.next)?.player.number;
    if (player && player !== shown) showColumn(scroller(), player);
    shown = player;
    if (hasAsked || !live.next || !isNewcomer(live)) return;
    hasAsked = true;
    chooseColumn(live);
  }

  function draw() {
    const { sheet, connection } = live;
    if (connection.isFinal) return redraw(root, missing(sheet.id));
    const region = { role: "region", "aria-label": t("The sheet"), tabindex: 0 };
    redraw(
      root,
      h(
        "div.sheet-screen",
        bar(live),
        h("div.on-screen", refusals(live)),
        h(
          "div.sheet-grid",
          region,
          { onkeydown: moveInGrid },
          grid(live, live.mayWrite ? open : null),
        ),
        h("div.on-screen", waitingNote(live)),
      ),
      h(
        "div.stack.sheet-foot",
        h("div.on-screen", tools(live)),
        clubs.length > 0 && h("div.on-screen", h("div.actions", clubs.map(clubLink))),
        h("p.muted", day(sheet.played_at)),
        sheet.note && h("p.sheet-note", sheet.note),
      ),
    );
    settle();
  }

  live.onChange = draw;
  live.onEvent = (event) => tellOf(live, event);
  draw();
  clubsOf(live.sheet).then(
    (found) => {
      clubs = found;
      if (clubs.length) draw();
    },
    () => {}, // The sheet works with no network, and can do without these links.
  );
  // The router puts the page in place before the next frame.
  requestAnimationFrame(settle);
  return root;
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name, query, signal }) {
  let saved;
  try {
    saved = await openSheet(name, query.get("code"));
  } catch (error) {
    if (error instanceof ApiError && [400, 404].includes(error.status)) return missing(name);
    throw error;
  }
  signal.throwIfAborted();
  const live = new LiveSheet(saved, signal);
  live.follow();
  keepAwake(signal);
  return screen(live);
}
