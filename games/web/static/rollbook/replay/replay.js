// Draw an ended game: its result, its replay and its review.

import { nameOffer } from "../account/profile.js";
import { get, getNext } from "../api/http.js";
import { isUnsolved, solverWaitMs } from "../api/solver.js";
import { lacksChances, race } from "../coach/race.js";
import { contestResult } from "../contests/in-game.js";
import { reportInGame } from "../people/report.js";
import { inContest, isMine, isOnline } from "../table/names.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { setQuery, visit } from "../ui/router.js";
import { copyLink } from "../ui/sharing.js";
import { empty, failure, spinner } from "../ui/states.js";
import { panel } from "../ui/tables.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { fairness } from "./fairness.js";
import { rematch } from "./rematch.js";
import { result } from "./result.js";
import { luckAndSkill, mistakes } from "./review.js";
import { Timeline } from "./timeline.js";

/** Browsers limit how often the URL may change, and a slider would exceed that. */
const ADDRESS_MS = 120;

/** @type {(id: string, code: string | null) => Promise<Api.Frame[]>} */
async function allFrames(id, code) {
  /** @type {Api.Replay} */
  let page = await get(`/games/${id}/replay`, { code });
  const frames = [...page.frames];
  while (page.next) frames.push(...(page = await getNext(page.next)).frames);
  return frames;
}

/**
 * @param {Api.Game} game
 * @param {Api.Ruleset} ruleset
 * @param {{code: string | null, query: URLSearchParams, signal: AbortSignal}} visit
 * @param {import("../play/phrases.js").Phrases} phrases
 */
export async function replay(game, ruleset, { code, query, signal }, phrases) {
  const [frames, again] = await Promise.all([
    allFrames(game.id, code),
    rematch(game, code, signal),
  ]);
  const events = frames.map(({ event }) => event);
  const opening = Number(query.get("at")) || game.version;
  const timeline = new Timeline(frames, opening, query.get("step") === "choice");
  timeline.seat = Number(query.get("seat")) || 0;

  function setAddress() {
    if (signal.aborted) return;
    setQuery({
      code: game.visibility === "private" ? code : null,
      at: timeline.index < timeline.last ? timeline.frame.event.seq : null,
      step: timeline.frame.isChoice ? "choice" : null,
      seat: timeline.seat || null,
    });
  }

  function share() {
    setAddress();
    return copyLink(location.href);
  }

  // Until its contest publishes the secret, nobody else can open a game.
  const isPublished = game.fairness.secret !== null;
  const [opener, bubbles] = [h("div.slotted"), game.seats.map(() => h("span.slotted"))];
  const actions = [
    inContest(game) && contestResult(game, signal),
    isPublished && [again, opener, button(t("Copy link"), share), reportInGame(game)],
  ];
  const heading = result(game, ruleset, events, actions, ({ seat }) => bubbles[seat - 1]);
  if (!game.started_at) return h("div.page", heading);

  phrases.onChange = () => {
    redraw(opener, game.seats.some(isMine) && phrases.opener());
    game.seats.forEach((seat, index) => redraw(bubbles[index], phrases.bubble(seat)));
  };
  phrases.onChange();
  phrases.followAfterTheEnd();

  const [stage, graph, chances] = [h("div"), h("div.stack"), h("div.stack.race")];
  const chancesPanel = panel(t("Chance of winning"), chances);
  chancesPanel.hidden = true;
  const [ledger, slips] = [h("div.stack", spinner()), h("section.stack", { hidden: true })];
  const drawBoard = board(timeline, ruleset, signal);
  /** @type {Api.SeatReview[]} */
  let review = [];
  /** @type {() => import("../ui/dom.js").Child} */
  let drawChances = () => null;
  let addressing = 0;
  timeline.onChange = () => {
    clearTimeout(addressing);
    addressing = setTimeout(setAddress, ADDRESS_MS);
    redraw(stage, drawBoard(review));
    redraw(graph, chart(timeline, review));
    redraw(chances, drawChances());
  };

  /** @type {(seq: number, atChoice?: boolean) => void} */
  function jump(seq, atChoice) {
    timeline.seek(timeline.indexOf(seq, atChoice));
    stage.scrollIntoView();
  }

  let tries = 0;
  const loadReviewSoon = () => setTimeout(loadReview, solverWaitMs(++tries));

  async function loadReview() {
    if (signal.aborted) return;
    try {
      review = (await get(`/games/${game.id}/review`, { code })).seats;
    } catch (error) {
      const patience = t(
        "The solver is still learning this game. The review will appear by itself.",
      );
      redraw(ledger, isUnsolved(error) ? empty(patience) : failure(error, loadReview));
      if (isUnsolved(error)) loadReviewSoon();
      return;
    }
    redraw(ledger, luckAndSkill(game, review));
    redraw(slips, mistakes(game, ruleset, review, jump));
    slips.hidden = false;
    chancesPanel.hidden = review.length < 2;
    if (lacksChances(review)) {
      drawChances = () =>
        empty(t("The solver is still learning the odds. They will appear by themselves."));
      loadReviewSoon();
    } else if (review.length > 1) drawChances = race(timeline, ruleset, review, jump);
    timeline.onChange();
  }

  timeline.onChange();
  loadReview();
  if (query.has("at")) requestAnimationFrame(() => stage.scrollIntoView({ block: "nearest" }));
  return h(
    "div.page",
    heading,
    stage,
    isOnline(game) && game.seats.some(isMine) && nameOffer(visit, signal),
    chancesPanel,
    h("div.pair", panel(t("How it went"), graph), panel(t("Luck against skill"), ledger)),
    slips,
    fairness(game, ruleset, events, code),
  );
}
