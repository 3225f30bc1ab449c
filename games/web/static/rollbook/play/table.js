// Draw the table of a game that is being played or watched.

import { give } from "../api/commands.js";
import { needs } from "../coach/needs.js";
import { contestNote, contestOf } from "../contests/in-game.js";
import { pushOffer } from "../inbox/push.js";
import { reportInGame } from "../people/report.js";
import { howToPlay, legend } from "../table/legend.js";
import {
  hasResigned,
  inContest,
  isMine,
  isMyTurn,
  isOnline,
  seatName,
  sharesDevice,
} from "../table/names.js";
import { scorecard } from "../table/scorecard.js";
import { seatStrip } from "../table/seats.js";
import { boxName, gameLink, terms } from "../table/words.js";
import { QUIET, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { find, h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { copyLink } from "../ui/sharing.js";
import { myClaim } from "./claim.js";
import { felt } from "./felt.js";
import { hint } from "./hint.js";
import { lastScore, log } from "./recap.js";
import { resignedResult } from "./resigned.js";
import { explainSeal } from "./seal.js";

/** @import { Scene } from "./scene.js" */

/** With this long for a turn, a player will not wait at the table for the next. */
const PUSH_OFFER_SECONDS = 600;

/**
 * @param {Scene} scene
 * @param {AbortSignal} signal
 * @returns {() => HTMLElement} a function that draws the table in its current state
 */
export function table(scene, signal) {
  const { live, ruleset, moves, playback } = scene;
  const drawFelt = felt(scene, () => hint(scene, fill), signal);
  const drawContest = inContest(live.game) ? contestNote(scene, signal) : null;

  /** @param {string} category */
  async function fill(category) {
    const [option, over] = [
      scene.game.turn?.options.find((each) => each.category === category),
      live.momentOver,
    ];
    if (!option) return;
    const bonus = option.five_of_a_kind_bonus;
    const title = t("Take 0 in {box}?", { box: boxName(ruleset, category) });
    const worth = bonus
      ? t("The box takes 0, but these dice still pay a bonus of {bonus}.", { bonus })
      : t("These dice score nothing there.");
    const text = [worth, t("A filled box never changes.")].join(" ");
    if (!option.points && !(await confirmed({ title, text, yes: t("Take 0") }, over))) return;
    if (over.aborted) return;
    moves.score(category);
    find(".roll").focus({ preventScroll: true });
  }

  /** @param {Api.Seat} seat */
  async function resign(seat) {
    const { game } = scene;
    const title = sharesDevice(game)
      ? t("Resign as {name}?", { name: seatName(game, seat) })
      : t("Resign?");
    const fate = inContest(game)
      ? t("The card stays as it is, and its points count. There is no second try.")
      : t("The card stays as it is, and cannot win.");
    const others = (isOnline(game) || sharesDevice(game)) && t("Other people play on.");
    const also = myClaim(game) ? t("You could claim the win instead.") : others;
    const text = [fate, also, t("This cannot be undone.")].filter(Boolean).join(" ");
    if (!(await confirmed({ title, text, yes: t("Resign") }))) return;
    live.accept(await give(live.path("resign"), { seat: seat.seat }));
    if (hasResigned(live.game)) scrollTo(0, 0); // The result appears above the table.
  }

  /** @param {Api.Seat} shown */
  function tools(shown) {
    const { game } = scene;
    const mine = [shown, ...game.seats].find((seat) => isMine(seat) && !seat.resigned);
    return h(
      "div.actions.tools",
      live.phrases.opener(QUIET),
      button(t("How to play"), () => dialog(t("How to play"), () => howToPlay(ruleset)), QUIET),
      button(
        tx("key to the boxes", "Legend"),
        () => dialog(tx("key to the boxes", "Legend"), () => legend(ruleset)),
        QUIET,
      ),
      button(game.scripted ? t("Scripted dice") : t("Fair dice"), () => explainSeal(game), QUIET),
      !inContest(game) && button(t("Copy link"), () => copyLink(gameLink(game, live.code)), QUIET),
      reportInGame(game),
      mine && button(t("Resign"), () => resign(mine), QUIET),
    );
  }

  function offerOfPush() {
    const { game } = live;
    const waits = game.seats.some((seat) => isMine(seat) && !seat.resigned) && !isMyTurn(game);
    const slow = isOnline(game) && (game.turn_seconds ?? Infinity) >= PUSH_OFFER_SECONDS;
    return waits && slow && pushOffer(t("Hear when it is your turn?"), () => playback.onChange());
  }

  /** @param {Api.Seat} seat */
  function card(seat) {
    const { game } = scene;
    const inPlay = seat.seat === game.turn?.seat && game.turn.dice;
    const scored = /** @type {Api.CategoryScored | undefined} */ (
      lastScore(scene, seat.seat)?.data
    );
    return scorecard(ruleset, game, seat, {
      options: (inPlay && game.turn?.options) || [],
      fill: scene.may("score") ? ({ category }) => fill(category) : null,
      latest: inPlay ? moves.pending?.body.category : scored?.category,
    });
  }

  return () => {
    const { game } = scene;
    const peeking = scene.peeked?.seat;
    const usual = playback.held?.event.seat ?? game.turn?.seat ?? 1;
    const shown = game.seats[(peeking ?? usual) - 1];
    const round = t("Round {round} of {rounds}", {
      round: game.turn?.round ?? ruleset.rounds,
      rounds: ruleset.rounds,
    });
    const back = inContest(game)
      ? { href: contestOf(game), "aria-label": t("Back to the contest") }
      : { href: "/games", "aria-label": t("My games") };
    const board = h(
      "div.table.live",
      h(
        "div.stage",
        h(
          "div.heading",
          h("a.back", back, "‹"),
          h("h1.name", ruleset.name),
          h("p.muted.name", [round, ...terms(game)].join(" · ")),
        ),
        h(
          "div.standing",
          seatStrip(
            game,
            shown.seat,
            (seat) => scene.peek(seat),
            (seat) => live.phrases.bubble(seat),
          ),
          needs(game, ruleset),
        ),
        drawFelt(lastScore(scene, peeking) ?? lastScore(scene)),
        card(shown),
      ),
      h("div.aside", tools(shown), drawContest?.(), log(scene), offerOfPush()),
    );
    return h("div", resignedResult(scene), board);
  };
}
