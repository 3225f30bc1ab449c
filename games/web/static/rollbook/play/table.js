// A game being played or watched.

import { give } from "../api/commands.js";
import { howToPlay, legend } from "../table/legend.js";
import { scorecard } from "../table/scorecard.js";
import { seatStrip } from "../table/seats.js";
import { boxName, isMine, narrate, terms } from "../table/words.js";
import { QUIET, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { find, h } from "../ui/dom.js";
import { felt, may } from "./felt.js";
import { moment } from "./live-game.js";

/** @import { LiveGame } from "./live-game.js" */

/**
 * @param {LiveGame} live
 * @param {Api.Ruleset} ruleset
 * @param {AbortSignal} signal
 * @returns {(turn: Api.Turn) => HTMLElement} draws it as the game now stands
 */
export function table(live, ruleset, signal) {
  const drawFelt = felt(live, ruleset, signal);
  /** A look at another seat's card lasts until the next roll. */
  let peek = { seat: 0, moment: "" };

  /** @param {number} seat */
  function show(seat) {
    peek = { seat, moment: moment(live.game) };
    live.onChange();
  }

  /** @param {Api.Option} option */
  async function fill({ category, points }) {
    const askedAt = moment(live.game);
    const title = `Take 0 in ${boxName(ruleset, category)}?`;
    const text = "These dice score nothing there, and a filled box never changes.";
    if (!points && !(await confirmed({ title, text, yes: "Take 0" }))) return;
    if (askedAt !== moment(live.game)) return;
    await live.score(category);
    find(".roll")?.focus({ preventScroll: true });
  }

  /** @param {Api.Seat} seat */
  async function resign({ seat, initials }) {
    const title = `Resign as ${initials}?`;
    const text = "The card stays as it is and counts as a loss. Other people play on.";
    if (!(await confirmed({ title, text, yes: "Resign" }))) return;
    live.accept(await give({ path: live.path("resign"), body: { seat } }));
  }

  /** @param {Api.Seat} shown */
  function tools(shown) {
    const mine = [shown, ...live.game.seats].find((seat) => isMine(seat) && !seat.resigned);
    return h(
      "div.actions.tools",
      button("How to play", () => dialog("How to play", () => howToPlay(ruleset)), QUIET),
      button("Legend", () => dialog("Legend", () => legend(ruleset)), QUIET),
      mine && button("Resign", () => resign(mine), QUIET),
    );
  }

  function log() {
    const lines = live.recent
      .filter(({ event }) => event.type !== "dice_rolled")
      .flatMap((frame) => narrate(ruleset, frame) ?? []);
    return h(
      "ol.log",
      { "aria-label": "Latest moves" },
      lines.slice(0, 4).map((line) => h("li", line)),
    );
  }

  return (turn) => {
    const { game } = live;
    const shown = game.seats[(peek.moment === moment(game) ? peek.seat : turn.seat) - 1];
    const options = shown.seat === turn.seat ? turn.options : [];
    const round = `Round ${turn.round} of ${ruleset.rounds}`;
    return h(
      "div.table",
      { "data-version": game.version },
      h(
        "div.spread.heading",
        h("h1", ruleset.name),
        h("p.muted", [round, ...terms(game)].join(" · ")),
      ),
      seatStrip(game, shown.seat, show),
      scorecard(ruleset, shown, { options, fill: may(live, "score") ? fill : null }),
      drawFelt(turn),
      h("div.aside", log(), tools(shown)),
    );
  };
}
