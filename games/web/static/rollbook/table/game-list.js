// Draw lists of games.

import { rows } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago, duration, number, secondsUntil } from "../ui/format.js";
import { t, tn } from "../ui/language.js";
import { lengthInAddress, updateQuery } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { outcome } from "./endings.js";
import { hasResigned, isHeldForMe, isMine, isMyTurn, isVacant, seatName } from "./names.js";
import { player } from "./seats.js";
import { terms } from "./words.js";

/** @import { Child } from "../ui/dom.js" */
/** @typedef {(amount: number) => Promise<Api.Game[]> | Api.Game[]} Source that many, or more */

const FIRST = 4;
const MORE = 12;
const SEARCHED = 150;

/**
 * @param {import("../api/http.js").Query} filters
 * @param {(game: Api.Game) => boolean} [wanted] what the API cannot filter by; tried on the newest
 * @returns {Source}
 */
export const gamesWith = (filters, wanted) => async (amount) => {
  const found = [];
  let tried = 0;
  for await (const game of rows("/games", {
    ...filters,
    limit: wanted ? 50 : Math.min(amount, 50),
  })) {
    if (!wanted || wanted(game)) found.push(game);
    if (found.length === amount || (wanted && ++tried === SEARCHED)) break;
  }
  return found;
};

/**
 * Make a titled list, to be drawn within `refreshing` or `following`. The address remembers how
 * many games it shows, so that Back from a game returns to the same list.
 * @param {string} title
 * @param {object} [options]
 * @param {string} [options.parameter] the address's, which must differ between a page's lists
 * @param {string} [options.none] without it, an empty list is left out
 * @param {number} [options.first]
 * @returns {(source: Source, refresh: () => unknown) => Promise<Child>}
 */
export function gameList(title, { parameter = "games", none, first = FIRST } = {}) {
  let shown = lengthInAddress(parameter, first);
  return async (source, refresh) => {
    const games = await source(shown + 1);
    if (!games.length && !none) return null;
    const listed = games.slice(0, shown);
    const known = await rulesetsNamed(listed.map(({ ruleset }) => ruleset));
    const items = listed.map((game) => item(game, known.get(game.ruleset)?.name));
    const showMore = () => {
      shown += MORE;
      updateQuery({ [parameter]: shown });
      return refresh();
    };
    return h(
      "section.stack",
      h("h2", title),
      none && !games.length ? empty(none) : h("ul.games", items),
      games.length > shown && button(t("Show more"), showMore),
    );
  };
}

/** @param {Api.Game} game */
function item(game, name = game.ruleset) {
  const seats = game.seats
    .filter(({ declined }) => !declined)
    .map((seat) =>
      h(
        "span.row",
        player(game, seat),
        game.started_at && h("strong", number(seat.scorecard.total)),
      ),
    );
  // Translators: {when} is "just now", "3 days ago" or a date.
  const when = game.ended_at
    ? ago(game.ended_at)
    : t("opened {when}", { when: ago(game.created_at) });
  const link = h(
    "a.panel",
    { href: `/games/${game.id}` },
    h(
      "span.spread",
      h("strong", h("bdi", name)),
      h("span.tag", { "data-hot": isMyTurn(game) }, state(game)),
    ),
    h("span.actions", seats),
    h("small.muted", [when, ...terms(game)].join(" · ")),
  );
  return h("li", { "data-key": game.id }, link);
}

/** @param {Api.Game} game */
function state(game) {
  const { turn, seats } = game;
  if (game.ended_at) return outcome(game);
  if (hasResigned(game)) return t("You resigned");
  if (turn) {
    const name = seatName(game, seats[turn.seat - 1]);
    const whose = isMyTurn(game) ? t("Your turn") : t("{name}’s turn", { name });
    const detail = turn.deadline
      ? t("{time} left", { time: duration(secondsUntil(turn.deadline)) })
      : t("round {round}", { round: turn.round });
    return [whose, detail].join(" · ");
  }
  if (seats.some(isHeldForMe)) return t("A seat is held for you");
  const open = seats.filter(isVacant);
  const free = open.filter(({ account }) => !account);
  const left = free.length
    ? tn("{count} seat open", "{count} seats open", free.length)
    : tn("{count} invited", "{count} invited", open.length);
  return seats.some(isMine) ? [t("Your table"), left].join(" · ") : left;
}
