// List and answer the invitations and rematches that hold a seat for the visitor.

import { give } from "../api/commands.js";
import { getAll } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { inBracket } from "../clubs/in-game.js";
import { changing } from "../inbox/live.js";
import { isHeldForMe, playerName } from "../table/names.js";
import { terms } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { ago } from "../ui/format.js";
import { t, tn } from "../ui/language.js";
import { go } from "../ui/router.js";

const gone = reword({
  game_full: t("That game has begun without you."),
  game_not_waiting: t("That invitation no longer stands."),
  not_found: t("That invitation no longer stands."),
  not_a_player: t("That invitation no longer stands."),
});

/** @param {Api.Game} game */
async function accept({ id }) {
  await changing(give(`/games/${id}/join`, {})).catch(gone);
  await go(`/games/${id}`);
}

/** @type {(game: Api.Game, signal?: AbortSignal) => Promise<Api.Game | null>} null if they drew back */
export async function decline(game, signal) {
  const { id, creator, rematch_of } = game;
  const title = rematch_of ? t("Decline the rematch?") : t("Decline the invitation?");
  const text = inBracket(game)
    ? t("You lose the match, and are out of the knock-out.")
    : t("{name} is told, and you cannot take the seat afterwards.", { name: playerName(creator) });
  if (!(await confirmed({ title, text, yes: t("Decline") }, signal))) return null;
  return changing(give(`/games/${id}/decline`)).catch(gone);
}

/** @param {Api.Game} game */
export function offerIn(game) {
  if (inBracket(game)) {
    const rival = game.seats.find((seat) => !isHeldForMe(seat))?.account ?? game.creator;
    return t("Your knock-out match against {name} is ready", { name: playerName(rival) });
  }
  const name = playerName(game.creator);
  return game.rematch_of
    ? t("{name} offers a rematch", { name })
    : t("{name} invites you", { name });
}

/** @type {() => Promise<Api.Game[]>} */
export const heldForMe = () => getAll("/games", { invited: true });

/** @param {Api.Game[]} games */
export async function invitations(games) {
  if (!games.length) return null;
  const known = await rulesetsNamed(games.map(({ ruleset }) => ruleset));
  const cards = games.map((game) => {
    const name = known.get(game.ruleset)?.name;
    const seats = tn("{count} seat", "{count} seats", game.seats.length);
    const about = [name, seats, ...terms(game), ago(game.created_at)];
    return h(
      "li.panel.spread.invitation",
      { "data-key": game.id },
      h(
        "div",
        h("a", { href: `/games/${game.id}` }, h("strong", offerIn(game))),
        h("p", h("small.muted", about.join(" · "))),
      ),
      h(
        "div.actions",
        button(t("Accept"), () => accept(game), PRIMARY),
        button(t("Decline"), () => decline(game)),
      ),
    );
  });
  return h("section.stack", { "data-key": "held" }, h("h2", t("Invitations")), h("ul.pair", cards));
}
