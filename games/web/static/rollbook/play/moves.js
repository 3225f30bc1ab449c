// Send the player's moves. A move is stored before it is sent, and is sent again until the server
// answers, so it either happens once or the player is told why it did not.

import { post, randomText } from "../api/commands.js";
import { ApiError } from "../api/http.js";
import { me } from "../api/session.js";
import { nap } from "../api/time.js";
import { t } from "../ui/language.js";
import { complain, toast } from "../ui/notices.js";
import { ECHO_MS } from "../ui/taps.js";
import { moment } from "./live-game.js";
import { recall, remember } from "./memory.js";

/** @import { LiveGame } from "./live-game.js" */

/**
 * @typedef {object} Wish
 * @property {"keep" | "roll" | "score"} action
 * @property {{keep?: number[], category?: string, loaded_face?: number | null, entropy?: string}} body
 * @property {string} moment identifies the dice that the move was chosen for
 * @property {string} key
 * @property {{expected_version: number}} [sent] the body as it was sent, which a retry must repeat
 * @property {boolean} [inDoubt] a try got no answer, and may have reached the server
 */
/** @typedef {{account?: string, keep?: Wish, move?: Wish}} Unsent `move` is a roll or a score */

const RETRY_MS = 1000;
const LEFT_BEHIND = {
  unsent: t("Your move is not sent yet. It will go when you open that game again."),
  unconfirmed: t(
    "Your move may not have arrived. It will be checked when you open that game again.",
  ),
};

/** @param {string} id a game's */
export function unsentIn(id) {
  const { unsent } = recall(id);
  return unsent && unsent.account === me()?.id ? unsent : { account: me()?.id };
}

export class Moves {
  /** @type {"unsent" | "unconfirmed" | null} what is known of a move whose last try failed */
  delay = null;
  onChange = () => {};

  #live;
  #signal;
  /** @type {Unsent} */
  #unsent;
  #sending = false;
  /** True just after a roll, when a second tap on Roll is most likely an accident. */
  #landing = false;

  /**
   * @param {LiveGame} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    this.#live = live;
    this.#signal = signal;
    this.#unsent = unsentIn(live.game.id);
    signal.addEventListener("abort", () => {
      if (this.delay) toast(LEFT_BEHIND[this.delay]);
    });
    this.#flush();
  }

  /** The roll or score that is on its way. */
  get pending() {
    return this.#unsent.move;
  }

  get landing() {
    return this.#landing;
  }

  get kept() {
    const [{ keep }, { game }] = [this.#unsent, this.#live];
    return (keep?.moment === moment(game) ? keep.body.keep : game.turn?.kept) ?? [];
  }

  /** The face that the seat on turn loads its dice for. */
  get face() {
    const { id, turn } = this.#live.game;
    return recall(id).faces?.[Number(turn?.seat)] ?? null;
  }

  set face(face) {
    const { id, turn } = this.#live.game;
    remember(id, { faces: { ...recall(id).faces, [Number(turn?.seat)]: face } });
    this.onChange();
  }

  /** @param {number[]} keep */
  keep(keep) {
    this.#wish("keep", { keep: keep.toSorted() });
  }

  roll() {
    this.#wish("roll", { keep: this.kept, loaded_face: this.face, entropy: randomText() });
  }

  /** @param {string} category */
  score(category) {
    this.#wish("score", { category });
  }

  /** @type {(action: Wish["action"], body: Wish["body"]) => void} */
  #wish(action, body) {
    if (this.pending) return;
    this.#unsent.account = me()?.id;
    const wish = { action, body, moment: moment(this.#live.game), key: randomText() };
    this.#unsent[action === "keep" ? "keep" : "move"] = wish;
    this.#save();
    this.#flush();
  }

  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    // A roll or score is sent before a keep: a roll carries its own keep, and a score needs none.
    for (let wish; !this.#signal.aborted && (wish = this.#unsent.move ?? this.#unsent.keep);) {
      if (await this.#settle(wish)) this.#forget(wish);
    }
    this.#sending = false;
  }

  /** @type {(wish: Wish) => Promise<boolean>} false if it is to be tried again */
  async #settle(wish) {
    const live = this.#live;
    const late = () => wish.moment !== moment(live.game);
    // Drop a move if the game has moved on, unless it is a roll or score that was already sent.
    // The server may have applied that one, and only a retry with the same key can tell.
    if (late() && (wish.action === "keep" || !wish.sent)) return overtaken(wish);
    wish.sent ??= this.#body(wish);
    this.#save();
    const wasOnline = navigator.onLine;
    try {
      live.accept(await post(live.path(wish.action), wish.sent, wish.key));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.inDoubt && wasOnline) wish.inDoubt = true;
      if (error.transient || error.status === 401) return this.#wait(wish, error.retryAfter);
      wish.inDoubt = false;
      const isFresh = await live.connection.refresh();
      if (late()) return overtaken(wish);
      if (error.code !== "stale_version") return (complain(error), true);
      wish.sent = undefined; // The dice are the same, so something else changed, such as a resignation.
      return isFresh ? false : this.#wait(wish, 0);
    }
  }

  /** @param {Wish} wish */
  #body({ action, body }) {
    const { turn, version } = this.#live.game;
    const known = action === "roll" && String(body.keep) === String(turn?.kept);
    return { ...body, ...(known && { keep: undefined }), expected_version: version };
  }

  /** @type {(wish: Wish, seconds: number) => Promise<false>} */
  async #wait(wish, seconds) {
    const live = this.#live;
    // If the server's game is still at the version that the move was for, the move did not arrive.
    if (wish.inDoubt && (await live.connection.refresh())) {
      wish.inDoubt = live.game.version !== wish.sent?.expected_version;
    }
    this.delay = wish.inDoubt ? "unconfirmed" : "unsent";
    this.#save();
    await nap(Math.max(RETRY_MS, 1000 * seconds), this.#signal);
    return false;
  }

  /** @param {Wish} wish */
  #forget(wish) {
    this.delay = null;
    if (this.#unsent.keep === wish) delete this.#unsent.keep;
    if (this.#unsent.move === wish) delete this.#unsent.move;
    if (wish.action === "roll") {
      this.#landing = true;
      setTimeout(() => ((this.#landing = false), this.onChange()), ECHO_MS);
    }
    this.#save();
  }

  #save() {
    if (this.#signal.aborted) return; // the next visit has taken over
    remember(this.#live.game.id, { unsent: this.#unsent });
    this.onChange();
  }
}

/** @param {Wish} wish */
function overtaken({ action }) {
  if (action === "roll") toast(t("Your roll did not count: the game had moved on."));
  if (action === "score") toast(t("Your choice of box did not count: the game had moved on."));
  return true;
}
