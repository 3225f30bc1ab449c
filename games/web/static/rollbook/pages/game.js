// Show a game at one address for its whole life: the waiting room, the table, then the replay.

import { signInOrThrow } from "../account/gates.js";
import { get } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { recountIfAny, watchNotices } from "../inbox/live.js";
import { LiveGame } from "../play/live-game.js";
import { unsentIn } from "../play/moves.js";
import { yourTurn } from "../play/prompt.js";
import { isNews } from "../play/recap.js";
import { Scene } from "../play/scene.js";
import { keepSeal } from "../play/seal.js";
import { table } from "../play/table.js";
import { waitingRoom } from "../play/waiting-room.js";
import { inContest, isHeldForMe, isMine, isMyTurn, isOnline } from "../table/names.js";
import { noteOpened } from "../table/ruleset-picker.js";
import { narrate } from "../table/words.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { announce, toast } from "../ui/notices.js";
import { moduleFailed, setQuery, setTitle, visit } from "../ui/router.js";

const NO_GAME = t(
  "There is no game here. The link may be cut short, or it is a private game that you are not in.",
);
const SAVED = t(
  "The server cannot be reached. Your move is saved, and will be sent when it can be.",
);

/** @type {(id: string, code: string | null) => Promise<Api.Game>} */
function fetchGame(id, code) {
  const { keep, move } = unsentIn(id);
  return get(`/games/${encodeURIComponent(id)}`, { code }).catch(
    reword({ not_found: NO_GAME, code: NO_GAME, unreachable: Boolean(keep ?? move) && SAVED }),
  );
}

/** @type {(scene: Scene, event: Api.Event) => void} */
function tell({ ruleset, playback: { game } }, event) {
  const words = narrate(ruleset, { event, game });
  const passed = ["category_scored", "game_started"].includes(event.type);
  if (event.type === "dice_rolled" && isMyTurn(game) && isOnline(game)) recountIfAny();
  if (words) (isNews(event) ? toast : announce)(words);
  if (passed && game.turn && isMyTurn(game)) announce(yourTurn(game, game.turn));
}

/** @type {(scene: Scene, signal: AbortSignal) => HTMLElement} */
function inPlay(scene, signal) {
  const { live, ruleset, playback, moves } = scene;
  const root = h("div");
  const [drawRoom, drawTable] = [waitingRoom(scene), table(scene, signal)];
  let wasInvited = false;

  function draw() {
    if (signal.aborted) return;
    if (playback.game.ended_at) {
      scrollTo(0, 0);
      return void visit();
    }
    const { started_at, seats } = live.game;
    if (wasInvited && started_at && !seats.some(isMine)) toast(t("The game began without you."));
    wasInvited = seats.some(isHeldForMe);
    // The code goes in the address so that the address works as an invitation, and on the
    // player's other devices.
    const code = live.game.visibility === "private" && live.code;
    if (code && !location.search.includes(code)) setQuery({ code });
    if (!scene.game.ended_at) redraw(root, scene.game.started_at ? drawTable() : drawRoom());
    setTitle(isMyTurn(live.game) ? [t("Your turn"), ruleset.name].join(" · ") : ruleset.name);
  }

  moves.onChange = draw;
  live.phrases.onChange = draw;
  playback.onChange = (event) => (event && !signal.aborted ? tell(scene, event) : draw());
  if (live.game.turn_seconds || inContest(live.game)) {
    const ticking = setInterval(draw, 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }
  keepSeal(live.game);
  live.follow();
  // A hidden tab has no stream of the game, and its title still has to say whose turn it is.
  watchNotices((notice) => {
    const mayHaveChanged = !notice || notice.game_id === live.game.id;
    return document.hidden && mayHaveChanged && live.connection.refresh();
  }, signal);
  draw();
  return root;
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name: id, query, signal }) {
  let game;
  try {
    game = await fetchGame(id, query.get("code"));
  } catch (error) {
    const home = h("a.button", { href: "/" }, t("Back to the start"));
    return signInOrThrow(error, NO_GAME, home);
  }
  const ruleset = await rulesetNamed(game.ruleset);
  if (game.seats.some(isMine)) await noteOpened(ruleset);
  signal.throwIfAborted();
  // An ended game gets a Scene too, so that the player hears what became of an unsent move.
  const scene = new Scene(new LiveGame(game, query.get("code"), signal), ruleset, signal);
  if (!game.ended_at) return inPlay(scene, signal);
  const { replay } = await import("../replay/replay.js").catch(moduleFailed);
  return replay(game, ruleset, { code: scene.live.code, query, signal }, scene.live.phrases);
}
