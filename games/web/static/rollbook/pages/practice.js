// My costliest positions, dealt again one by one.

import { needsSignIn } from "../account/gates.js";
import { get, send, withQuery } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { judge } from "../coach/answer.js";
import { deckFor, idOf, noteSolved } from "../coach/deck.js";
import { drill } from "../coach/drill.js";
import { replayPath } from "../coach/links.js";
import { variantsFor } from "../stats/filters.js";
import { PRIMARY, button, select } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { day } from "../ui/format.js";
import { t, tr, tx } from "../ui/language.js";
import { go, setQuery, visit } from "../ui/router.js";
import { withSolver } from "../ui/solver-wait.js";
import { empty } from "../ui/states.js";

/**
 * Which mistakes to deal, as the address gives it.
 * @typedef {object} View
 * @property {string | undefined} game a ruleset and dice mode
 * @property {string | null} habit
 * @property {string | null} replay the id of one game
 */

const BAD_LINK = t("The link may be mistyped or cut short.");

/** @type {(mistake: Api.Mistake) => Promise<Api.Game>} with the totals and offers of that moment */
const gameBefore = async ({ game_id, seq }) =>
  (await get(`/games/${game_id}/replay`, { after: seq - 2, limit: 1 })).frames[0].game;

/** @param {import("../ui/dom.js").Child} content */
const plain = (content) => h("div.page", h("h1", tx("title", "Practice")), content);

/** @param {View} view */
function nothingToDeal({ game, habit, replay }) {
  if (game || habit || replay) {
    const none = replay
      ? t("You have no mistake in that game.")
      : t("You have no mistake of that kind.");
    const all = h("a.button", { href: "/practice" }, t("Practise all my mistakes"));
    const look = button(t("Look again"), () => visit(), PRIMARY);
    return empty(
      [none, t("New ones come a few seconds after a game’s end.")].join(" "),
      h("div.actions", look, all),
    );
  }
  return empty(
    t("Nothing to practise yet. Your mistakes come here once a game has ended and been reviewed."),
    h("a.button", PRIMARY, { href: "/new" }, t("Start a game")),
  );
}

/** @param {View} view says how the mistakes are narrowed, with a link that widens them again */
function scope({ game, habit, replay }) {
  /** @param {string} words */
  const all = (words) => h("a", { href: withQuery("/practice", { game }) }, words);
  if (habit && replay)
    return tr(
      "Your costliest mistakes come first, of one habit on full cards, from that game only: <all>practise all</all>.",
      { all },
    );
  if (habit)
    return tr(
      "Your costliest mistakes come first, of one habit on full cards: <all>practise all</all>.",
      { all },
    );
  if (replay)
    return tr("Your costliest mistakes come first, from that game only: <all>practise all</all>.", {
      all,
    });
  return t("Your costliest mistakes come first.");
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  if (!me()) return plain(needsSignIn(t("Sign in to practise your own costliest positions.")));
  const variant = (await variantsFor(query)).find(({ id }) => id === query.get("game"));
  /** @type {View} */
  const view = { game: variant?.id, habit: query.get("habit"), replay: query.get("replay") };
  const at = query.get("at");
  const filters = {
    ...variant?.query,
    habit: view.habit,
    game_id: view.replay,
    complete: view.habit ? true : null, // the progress page counts a habit on full cards only
  };
  const deck = await deckFor(filters, at).catch(
    reword({
      habit: [t("There is no such habit."), BAD_LINK].join(" "),
      game_id: [t("There is no such game."), BAD_LINK].join(" "),
    }),
  );
  if (!deck.size) return plain(nothingToDeal(view));

  const asked = at ? await deck.find((id) => id === at) : null;
  const unsolved = asked ?? (await deck.firstUnsolved());
  const place = unsolved ?? 0;
  const [mistake, following] = [deck.mistakes[place], await deck.at(place + 1)];
  const [ruleset, game, games] = await Promise.all([
    rulesetNamed(mistake.ruleset),
    gameBefore(mistake),
    variantsFor(query, deck.mistakes),
  ]);
  const { total } = game.seats[mistake.seat - 1].scorecard;
  signal.throwIfAborted();
  setQuery({ ...view, at: idOf(mistake) });
  const origin = view.replay
    ? { href: `/games/${mistake.game_id}`, "aria-label": t("The replay") }
    : { href: withQuery("/progress", { game: view.game }), "aria-label": t("My progress") };
  const onward = following ? withQuery("/practice", { ...view, at: idOf(following) }) : origin.href;

  const ask = () => send("POST", `/rulesets/${ruleset.id}/advice`, mistake.position);
  /** @type {Api.Advice | null} */
  let advice = null;
  /** @param {import("../coach/answer.js").Try} tried */
  async function play(tried) {
    advice ??= await withSolver(t("One moment"), ask, signal);
    if (!advice || signal.aborted) return;
    const answer = judge(ruleset, mistake, total, advice.moves, tried);
    if (answer.solved) noteSolved(mistake);
    const next = h(
      "a.button",
      PRIMARY,
      { href: onward },
      following ? tx("next position", "Next") : tx("end the practice", "Finish"),
    );
    await dialog(answer.verdict, (close) => [
      answer.lesson,
      h("div.actions", button(t("Try again"), close), next),
      answer.workings,
    ]);
  }

  const above = () => [
    h(
      "div.heading",
      h("a.back", origin, "‹"),
      h("h1", tx("title", "Practice")),
      h(
        "p.muted.name",
        t("{place} of {size}", { place: place + 1, size: deck.size }),
        " · ",
        ruleset.name,
      ),
    ),
    h(
      "div.standing",
      h("p.needs", t("Round {round}: what is best for points?", { round: mistake.round })),
    ),
  ];
  const choices = [{ id: "", name: t("All games") }, ...games];
  return h(
    "div.table.live.practice",
    drill(ruleset, game, /** @type {Api.Turn} */ (game.turn), { above, signal }, play),
    h(
      "div.aside",
      h(
        "p.muted",
        at &&
          asked === null && [
            t("That position is not among these mistakes, so here is another."),
            " ",
          ],
        unsolved === null && [t("You have put all of these right, so they start again."), " "],
        t("From your game of {date}.", { date: day(mistake.ended_at) }),
        " ",
        scope(view),
      ),
      h(
        "div.actions",
        h(
          "a.button",
          { href: onward },
          following ? tx("button", "Skip") : tx("end the practice", "Finish"),
        ),
        h("a.button", { href: replayPath(mistake) }, t("Open the replay")),
      ),
      select({
        label: t("Game"),
        choices: choices.map(({ id, name }) => [id, name]),
        value: view.game ?? "",
        pick: (game) => go(withQuery("/practice", { game, habit: view.habit })),
      }),
    ),
  );
}
