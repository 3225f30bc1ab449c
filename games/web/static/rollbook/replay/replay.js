// An ended game: its result, its replay and its review.

import { ApiError, get, getNext } from "../api/http.js";
import { gameLink } from "../table/words.js";
import { h, redraw } from "../ui/dom.js";
import { copyLink } from "../ui/sharing.js";
import { empty, failure, spinner } from "../ui/states.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { fairness } from "./fairness.js";
import { result } from "./result.js";
import { luckAndSkill, mistakes } from "./review.js";
import { Timeline } from "./timeline.js";

const SOLVER_POLL_MS = 10_000;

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
 * @param {{code: string | null, at: string | null, signal: AbortSignal}} visit
 */
export async function replay(game, ruleset, { code, at, signal }) {
  const frames = await allFrames(game.id, code);
  const timeline = new Timeline(frames, Number(at) || game.version);

  function share() {
    const link = new URL(gameLink(game, code));
    if (timeline.index < timeline.last) link.searchParams.set("at", `${timeline.frame.event.seq}`);
    return copyLink(link.href);
  }

  const heading = result(game, ruleset, share, signal);
  if (!game.started_at) return h("div.page", heading, empty("This game never started."));

  const [stage, graph] = [h("div"), h("div.stack")];
  const [ledger, slips] = [h("div.stack", spinner()), h("section.stack", { hidden: true })];
  const drawBoard = board(timeline, ruleset, signal);
  /** @type {Api.SeatReview[]} */
  let review = [];
  timeline.onChange = () => {
    redraw(stage, drawBoard(review));
    redraw(graph, chart(timeline, review));
  };

  /** @param {number} seq */
  function jump(seq) {
    timeline.seek(timeline.indexOf(seq));
    stage.scrollIntoView();
  }

  async function loadReview() {
    if (signal.aborted) return;
    try {
      review = (await get(`/games/${game.id}/review`, { code })).seats;
    } catch (error) {
      const building = error instanceof ApiError && error.code === "solver_not_ready";
      const patience = "The solver is still learning this game. The review will appear by itself.";
      redraw(ledger, building ? empty(patience) : failure(error, loadReview));
      if (building) setTimeout(loadReview, SOLVER_POLL_MS);
      return;
    }
    redraw(ledger, luckAndSkill(game, review));
    redraw(slips, h("h2", "Costliest mistakes"), mistakes(game, ruleset, review, jump));
    slips.hidden = false;
    timeline.onChange();
  }

  timeline.onChange();
  loadReview();
  return h(
    "div.page",
    heading,
    stage,
    h(
      "div.pair",
      h("section.panel.stack", h("h2", "How it went"), graph),
      h("section.panel.stack", h("h2", "Luck against skill"), ledger),
    ),
    slips,
    fairness(
      game,
      frames.map(({ event }) => event),
      code,
    ),
  );
}
