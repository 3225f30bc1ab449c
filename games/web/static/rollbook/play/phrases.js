// Send phrases, and show each one beside its player for a few seconds.

import { get, getAll, send } from "../api/http.js";
import { me, setAccount } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { now } from "../api/time.js";
import { isMine, isOnline, seatName } from "../table/names.js";
import { button, checkbox } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { announce } from "../ui/notices.js";

/** @import { LiveGame } from "./live-game.js" */

const SHOWN_MS = 6000;
const AFTER_THE_END_MS = 10 * 60_000;
const MOST_REMEMBERED = 200;
const TOO_FAST = t("That is a lot of phrases. Wait a moment before the next.");

/** @type {Stored<string[]>} the ids of those that were shown, so that a reload repeats none */
const shownBefore = new Stored("localStorage", "phrases");

const areMuted = () => Boolean(me()?.muted?.includes("phrase"));

export class Phrases {
  onChange = () => {};

  #live;
  #signal;
  /** @type {Map<number, Api.SentPhrase>} by seat */
  #showing = new Map();
  /** @type {Set<string>} another tab may show them too, so this tab keeps its own list */
  #shown = new Set(shownBefore.get());

  /**
   * @param {LiveGame} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    this.#live = live;
    this.#signal = signal;
  }

  /** A visitor with no account gets none, because they could not switch them off. */
  get areOffered() {
    const { game } = this.#live;
    return Boolean(me()) && isOnline(game) && this.#msLeft > 0;
  }

  /** What a game's stream needs in order to bring phrases. */
  get handlers() {
    return {
      named: { phrase: (/** @type {Api.SentPhrase} */ phrase) => this.#show(phrase) },
      onOpen: () => void this.#catchUp().catch(() => {}), // the next opening asks again
    };
  }

  /** Keep a stream open on an ended game, for as long as its players can send phrases. */
  followAfterTheEnd() {
    const live = this.#live;
    if (!this.areOffered || !live.game.started_at || !live.game.seats.some(isMine)) return;
    const closed = new AbortController();
    const timer = setTimeout(() => (closed.abort(), this.onChange()), this.#msLeft);
    this.#signal.addEventListener("abort", () => (clearTimeout(timer), closed.abort()));
    const query = { after: live.game.version, heartbeat: true, phrases: true };
    const path = () => live.path("stream", query);
    live.connection.stream({ path, onMessage: () => {}, ...this.handlers }, closed.signal);
  }

  /** @param {Api.Seat} seat */
  bubble({ seat }) {
    const phrase = this.#showing.get(seat);
    return phrase && h("span.bubble", { "aria-hidden": true, "data-key": phrase.id }, phrase.text);
  }

  /** @param {...import("../ui/dom.js").Part} parts */
  opener(...parts) {
    // Translators: fixed greetings that players can send each other.
    return this.areOffered && button(t("Phrases"), () => this.#choose(), ...parts);
  }

  get #msLeft() {
    const { ended_at } = this.#live.game;
    return ended_at ? Date.parse(ended_at) + AFTER_THE_END_MS - now() : Infinity;
  }

  async #choose() {
    const live = this.#live;
    /** @type {Api.Phrase[]} */
    const choices = live.game.seats.some(isMine) ? await getAll("/phrases") : [];
    const phrase = await dialog(
      // Translators: fixed greetings that players can send each other.
      t("Phrases"),
      (close) => [
        h(
          "div.phrases",
          choices.map(({ id, text }) => button(text, () => close(id))),
        ),
        this.#switch(),
      ],
      this.#signal,
    );
    if (!choices.some(({ id }) => id === phrase)) return;
    const sending = send("POST", live.path("phrases"), { phrase });
    this.#show(await sending.catch(reword({ rate_limited: TOO_FAST })));
    if (!this.#signal.aborted) scrollTo(0, 0); // The players are at the top of the page.
  }

  #switch() {
    const region = h("div");
    const draw = () =>
      redraw(region, checkbox(t("Show other players’ phrases"), !areMuted(), save));
    /** @param {boolean} on */
    const save = async (on) => {
      try {
        // Read the account again, because another device may have muted something else.
        const muted = new Set((await get("/me")).muted);
        if (on) muted.delete("phrase");
        else muted.add("phrase");
        setAccount(await send("PATCH", "/me", { muted: [...muted] }));
        this.#showing.clear();
        this.onChange();
      } finally {
        draw();
      }
    };
    draw();
    return region;
  }

  /** Show each player's latest phrase, if it came while there was no stream. */
  async #catchUp() {
    if (!this.areOffered || !this.#live.game.started_at) return;
    /** @type {Api.SentPhrasePage} */
    const { results } = await get(this.#live.path("phrases"));
    for (const { seat } of this.#live.game.seats) {
      const latest = results.find((phrase) => phrase.seat === seat);
      if (latest && !this.#showing.has(seat)) this.#show(latest);
    }
  }

  /** @param {Api.SentPhrase} phrase */
  #show(phrase) {
    if (this.#signal.aborted || this.#shown.has(phrase.id)) return;
    const { game } = this.#live;
    this.#shown.add(phrase.id);
    this.#showing.set(phrase.seat, phrase);
    const name = seatName(game, game.seats[phrase.seat - 1]);
    announce(t("{name}: {phrase}", { name, phrase: phrase.text }));
    this.onChange();
    setTimeout(() => {
      // One that the end of the game cut short is not remembered, so the result shows it again.
      if (this.#signal.aborted) return;
      shownBefore.set([...(shownBefore.get() ?? []), phrase.id].slice(-MOST_REMEMBERED));
      if (this.#showing.get(phrase.seat) === phrase) this.#showing.delete(phrase.seat);
      this.onChange();
    }, SHOWN_MS);
  }
}
