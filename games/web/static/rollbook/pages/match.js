// Find an opponent: whoever else is looking for the same game, or failing that a bot.

import { give } from "../api/commands.js";
import { ApiError } from "../api/http.js";
import { rulesets } from "../api/rulesets.js";
import { watchNotices } from "../inbox/live.js";
import { Search } from "../play/quick-match.js";
import { beSomeone } from "../play/sitting.js";
import { rulesetChoice } from "../table/words.js";
import { PRIMARY, button, radios } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { minutes } from "../ui/format.js";
import { t } from "../ui/language.js";
import { announce, toast } from "../ui/notices.js";
import { go, setQuery } from "../ui/router.js";

/** A ticket expires if it is not read for a minute. A match is announced by the stream. */
const RENEW_MS = 20_000;
const BOT_SECONDS = 20;
/** Without this limit, someone who left the page open could be matched hours later. */
const GIVE_UP_SECONDS = 180;
const NOBODY_YET = t("Nobody has come yet. Keep waiting, or play a bot now.");

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const all = await rulesets();
  signal.throwIfAborted();
  const root = h("div.narrow");
  const search = new Search(matched);
  const named = (/** @type {unknown} */ id) => all.find((each) => each.id === id) ?? all[0];
  let ruleset = named(search.wish?.ruleset ?? query.get("ruleset"));
  let [trouble, gaveUp, isMatched, botOffered] = ["", false, false, false];

  /** @param {string} id */
  function matched(id) {
    isMatched = true;
    toast(signal.aborted ? t("An opponent was found as you left.") : t("An opponent is found."));
    go(`/games/${id}`, { replace: !signal.aborted });
  }

  /** @param {Promise<void>} step */
  async function attempt(step) {
    draw();
    try {
      await step;
      trouble = "";
    } catch (error) {
      trouble = explain(error);
      if (!(error instanceof ApiError && error.transient)) await search.stop().catch(() => {});
    }
    draw();
  }

  async function find() {
    gaveUp = botOffered = false;
    if ((await beSomeone()) && !signal.aborted) await attempt(search.start(ruleset.id));
  }

  async function playBot() {
    await attempt(search.stop());
    if (isMatched || trouble) return;
    const seats = [{ kind: "me" }, { kind: "bot" }];
    const game = await give("/games", { ruleset: ruleset.id, seats });
    await go(`/games/${game.id}`, { replace: true });
  }

  function choosing() {
    /** @param {string} id */
    function pick(id) {
      ruleset = named(id);
      setQuery({ ruleset: id });
      draw();
    }
    return [
      gaveUp && h("p.place", { role: "status" }, t("Nobody came, so the search has stopped.")),
      h("p.muted", t("A public game against whoever else is looking, at a minute a turn.")),
      h(
        "div.actions",
        button(t("Search for {rules}", { rules: ruleset.name }), find, PRIMARY),
        gaveUp && button(t("Play a bot"), playBot),
      ),
      radios(
        { label: t("Rules"), choices: all.map(rulesetChoice), value: ruleset.id, pick },
        "cards",
      ),
    ];
  }

  const waiting = () =>
    h(
      "div.panel.searching",
      h("p", h("strong", t("Looking for a player of {rules}…", { rules: ruleset.name }))),
      h("span.tag", { role: "timer" }, minutes(search.seconds)),
      h(
        "p.muted",
        t("The game starts by itself. The search pauses while this page is out of view."),
      ),
      button(t("Stop looking"), () => attempt(search.stop())),
      botOffered && [h("p", NOBODY_YET), button(t("Play a bot"), playBot, PRIMARY)],
    );

  function draw() {
    if (signal.aborted) return;
    const alert = h("p.error", { role: "alert" }, trouble);
    redraw(root, h("h1", t("Find an opponent")), alert, search.wish ? waiting() : choosing());
  }

  function tick() {
    if (!search.wish) return;
    if (search.seconds >= BOT_SECONDS && !botOffered) announce(NOBODY_YET);
    botOffered = search.seconds >= BOT_SECONDS;
    if (search.seconds >= GIVE_UP_SECONDS && !gaveUp) {
      gaveUp = true;
      attempt(search.stop());
    }
    draw();
  }

  const settle = () => (tick(), attempt(search.settle()));
  const timers = [setInterval(tick, 1000), setInterval(settle, RENEW_MS)];
  watchNotices(settle, signal);
  addEventListener("online", settle, { signal });
  document.addEventListener("visibilitychange", settle, { signal });
  signal.addEventListener("abort", () => {
    timers.forEach(clearInterval);
    search.stop().catch(() => {});
  });
  settle();
  return root;
}
