// Show a game's contest on the game's own page, at the table and in the result.

import { Connection } from "../api/connection.js";
import { get } from "../api/http.js";
import { isMine } from "../table/names.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { dayAndTime, secondsSince } from "../ui/format.js";
import { t, tr } from "../ui/language.js";
import { playButton } from "./playing.js";
import { shareResult } from "./sharing.js";
import { contestPath, resultSentence } from "./words.js";

const REFRESH_MS = 30_000;
/** The worker adds a game to the standings a moment after it ends, so poll faster at first. */
const COUNTING_SECONDS = 20;
const COUNTING_MS = 1500;

/** @param {Api.Game} game after the close, a private contest's code opens its games too */
export function contestOf({ source, visibility, share_code }) {
  const code = share_code ?? new URLSearchParams(location.search).get("code");
  return contestPath(String(source?.id), visibility === "private" ? code : null);
}

/**
 * Fetch the game's contest now, and again at intervals until it has closed. The game can be played
 * without it, so a failure is retried and not shown.
 * @param {Api.Game} game
 * @param {(contest: Api.Contest) => void} onLoad
 * @param {AbortSignal} signal
 */
function followContest(game, onLoad, signal) {
  let isClosed = false;
  const connection = new Connection(async () => {
    if (isClosed) return;
    const contest = await get(contestOf(game));
    isClosed = contest.status === "closed";
    onLoad(contest);
  }, signal);
  const isBeingCounted = () => game.ended_at && secondsSince(game.ended_at) < COUNTING_SECONDS;
  connection.refresh();
  connection.poll(() => (isBeingCounted() ? COUNTING_MS : REFRESH_MS));
}

/**
 * @param {import("../play/scene.js").Scene} scene is told when the contest ends
 * @param {AbortSignal} signal
 * @returns {() => HTMLElement} draws the note, which is empty until the contest has been fetched
 */
export function contestNote(scene, signal) {
  const { game } = scene.live;
  /** @type {Api.Contest | undefined} */
  let contest;

  /** @param {Api.Contest} latest */
  function onLoad(latest) {
    contest = latest;
    scene.closesAt = latest.ends_at;
    scene.playback.onChange();
  }

  followContest(game, onLoad, signal);
  return () =>
    h(
      "p.muted.contest-note",
      contest &&
        tr(
          "{contest}: game {number} of {games}, with one try and no hints. Play stops on {time} your time.",
          {
            contest: h("a", { href: contestOf(game) }, h("bdi", contest.name)),
            number: contest.commitments.indexOf(game.fairness.commitment) + 1,
            games: contest.games,
            time: dayAndTime(contest.ends_at),
          },
        ),
    );
}

/**
 * Draw the player's place in the contest, with the ways to share it and to go on.
 * @param {Api.Game} game one that has ended
 * @param {AbortSignal} signal
 */
export function contestResult(game, signal) {
  const root = h("div.actions");

  /** @param {Api.Contest} [contest] */
  function draw(contest) {
    const result = contest && resultSentence(contest);
    redraw(
      root,
      h("a.button", { href: contestOf(game) }, t("Back to the contest")),
      contest && playButton(contest, null, PRIMARY, { "data-key": "play" }),
      result && [
        button(t("Share my result"), () => shareResult(contest)),
        h("p.place", { role: "status" }, result),
      ],
    );
  }

  draw();
  if (game.seats.some(isMine)) followContest(game, draw, signal);
  return root;
}
