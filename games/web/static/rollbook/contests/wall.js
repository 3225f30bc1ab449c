// Draw the wall: a contest's standings and its way in, large enough to read across a room.

import { playerName } from "../table/names.js";
import { connectionNote } from "../ui/connection-note.js";
import { fullScreenButton } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { minutes, number, secondsUntil } from "../ui/format.js";
import { t, tn } from "../ui/language.js";
import { qrCode } from "../ui/qr-code.js";
import { place } from "../ui/tables.js";
import { keepAwake } from "../ui/wake-lock.js";
import { contestPath, contestTerms, phase, timing } from "./words.js";

/** @import { LiveContest } from "./live-contest.js" */

const IN_A_COLUMN = 10;
export const ON_THE_WALL = 3 * IN_A_COLUMN;
export const ENTRANTS_ON_THE_WALL = 30;

/** @param {Api.Contest} contest */
function clock(contest) {
  const now = phase(contest);
  if (now === "closed") return t("Final standings");
  const seconds = secondsUntil(now === "upcoming" ? contest.starts_at : contest.ends_at);
  if (now === "closing" || seconds >= 3600) return timing(contest);
  const countdown = minutes(seconds);
  return now === "upcoming"
    ? t("Starts in {countdown}", { countdown })
    : t("Ends in {countdown}", { countdown });
}

/** @param {LiveContest} live */
function wayIn({ contest, code }) {
  if (!["upcoming", "open"].includes(phase(contest))) return null;
  const path = contestPath(contest.id, code);
  return h(
    "div.way-in",
    h("strong", t("Scan to join")),
    qrCode(location.origin + path, t("QR code to join this contest")),
    h("a", { href: path }, location.host + path),
  );
}

/**
 * Name the latest entrants who are not in the standings, so that they see that they are in.
 * @param {LiveContest} live
 */
function newcomers({ contest, lines, entrants }) {
  const unlisted = entrants.filter(({ id }) => !lines.some(({ player }) => player.id === id));
  if (contest.status === "closed" || !unlisted.length) return null;
  const names = unlisted.map((player) => h("li.tag", h("bdi", playerName(player))));
  return h("section.entrants", h("h2", t("Latest to enter")), h("ul", names));
}

/** @type {(live: LiveContest, ruleset: Api.Ruleset, signal: AbortSignal) => HTMLElement} */
export function wall(live, ruleset, signal) {
  const root = h("div.wall");

  /** @param {Api.ContestStanding} line */
  const item = ({ rank, player, total, games }) =>
    h(
      "li",
      { "data-key": player.id },
      place(rank),
      h("bdi.name", playerName(player)),
      live.contest.games > 1 && h("small.muted", tn("{count} game", "{count} games", games)),
      h("strong", { "aria-hidden": true }, number(total)),
      h("span.unseen", tn("{count} point", "{count} points", total)),
    );

  function draw() {
    const { contest, lines, code, hasMore } = live;
    const none = contest.status === "closed" ? t("Nobody played.") : t("No game has ended yet.");
    const columns = { "data-columns": Math.ceil(lines.length / IN_A_COLUMN) };
    redraw(
      root,
      h("div.spread", h("h1", h("bdi", contest.name)), h("p.countdown", clock(contest))),
      h(
        "div.wall-body",
        wayIn(live),
        h(
          "div.wall-players",
          lines.length ? h("ol", columns, lines.map(item)) : h("p.empty", none),
          newcomers(live),
        ),
      ),
      h(
        "div.spread",
        h(
          "p.muted",
          contestTerms(contest, ruleset),
          " · ",
          hasMore
            ? t("points of the first {players}, in ended games", { players: lines.length })
            : t("points of ended games"),
        ),
        connectionNote(live.connection),
        h(
          "div.actions",
          fullScreenButton(root),
          h("a", { href: contestPath(contest.id, code) }, t("Back to the contest")),
        ),
      ),
    );
  }

  const ticking = setInterval(draw, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  keepAwake(signal);
  live.onChange = draw;
  draw();
  return root;
}
