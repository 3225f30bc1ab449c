// List and answer the invitations and rematches that hold a seat for the visitor.

import { give } from "../api/commands.js";
import { getAll } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { inBracket } from "../clubs/in-game.js";
import { changing } from "../inbox/live.js";
import { playerName } from "../table/names.js";
import { terms } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { ago, count } from "../ui/format.js";
import { go } from "../ui/router.js";

const gone = reword({
  game_full: "That game has begun without you.",
  game_not_waiting: "That invitation no longer stands.",
  not_found: "That invitation no longer stands.",
  not_a_player: "That invitation no longer stands.",
});

/** @param {Api.Game} game */
async function accept({ id }) {
  await changing(give(`/games/${id}/join`, {})).catch(gone);
  await go(`/games/${id}`);
}

/** @type {(game: Api.Game, signal?: AbortSignal) => Promise<Api.Game | null>} null if they drew back */
export async function decline(game, signal) {
  const { id, creator, rematch_of } = game;
  const title = `Decline the ${rematch_of ? "rematch" : "invitation"}?`;
  const text = inBracket(game)
    ? "You lose the match, and are out of the knock-out."
    : `${playerName(creator)} is told, and you cannot take the seat afterwards.`;
  if (!(await confirmed({ title, text, yes: "Decline" }, signal))) return null;
  return changing(give(`/games/${id}/decline`)).catch(gone);
}

/** @param {Api.Game} game */
export function offerIn(game) {
  if (inBracket(game)) return "Your match in a knock-out is ready";
  const who = playerName(game.creator);
  return game.rematch_of ? `${who} offers a rematch` : `${who} invites you`;
}

/** @type {() => Promise<Api.Game[]>} */
export const heldForMe = () => getAll("/games", { invited: true });

/** @param {Api.Game[]} games */
export async function invitations(games) {
  if (!games.length) return null;
  const known = await rulesetsNamed(games.map(({ ruleset }) => ruleset));
  const cards = games.map((game) => {
    const name = known.get(game.ruleset)?.name;
    const about = [name, count(game.seats.length, "seat"), ...terms(game), ago(game.created_at)];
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
        button("Accept", () => accept(game), PRIMARY),
        button("Decline", () => decline(game)),
      ),
    );
  });
  return h("section.stack", { "data-key": "held" }, h("h2", "Invitations"), h("ul.pair", cards));
}
