// One address for a game's whole life: waiting room, table, then replay.

import { get } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { LiveGame } from "../play/live-game.js";
import { table } from "../play/table.js";
import { waitingRoom } from "../play/waiting-room.js";
import { isMyTurn, narrate, outcome } from "../table/words.js";
import { h, redraw } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { setTitle, visit } from "../ui/router.js";

const NO_SUCH_GAME = "There is no game here. If it is private, sign in or ask for its link.";

/** @type {import("../ui/router.js").Page} */
export async function page({ name: id, query, signal }) {
  const code = query.get("code");
  /** @type {Api.Game} */
  const game = await get(`/games/${id}`, { code }).catch((error) => {
    if (error.status === 404) error.message = NO_SUCH_GAME;
    throw error;
  });
  const ruleset = await rulesetNamed(game.ruleset);
  if (game.ended_at) {
    const { replay } = await import("../replay/replay.js");
    return replay(game, ruleset, { code: game.share_code ?? code, at: query.get("at"), signal });
  }

  const root = h("div");
  const live = new LiveGame(game, code, signal);
  const [drawRoom, drawTable] = [waitingRoom(live, ruleset), table(live, ruleset, signal)];
  live.onChange = () => {
    const { status, turn, ended_at } = live.game;
    if (ended_at) {
      announce(`Game over. ${outcome(live.game)}.`);
      scrollTo(0, 0);
      visit();
      return;
    }
    if (status === "waiting") redraw(root, drawRoom());
    else if (turn) redraw(root, drawTable(turn));
    setTitle(isMyTurn(live.game) ? `Your turn · ${ruleset.name}` : ruleset.name);
  };
  live.onNews = (frame) => {
    const turn = isMyTurn(frame.game) && !frame.game.turn?.dice && frame.game.turn;
    const next = turn && `Your turn, ${frame.game.seats[turn.seat - 1].initials}.`;
    const news = [narrate(ruleset, frame), next].filter(Boolean).join(" ");
    if (news && !frame.game.ended_at) announce(news);
  };
  if (game.turn_seconds && !signal.aborted) {
    const ticking = setInterval(live.onChange, 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }
  live.onChange();
  return root;
}
