// Add, remove and block friends, and draw lists of players with those actions.

import { send, withQuery } from "../api/http.js";
import { changing } from "../inbox/live.js";
import { playerName } from "../table/names.js";
import { playerLink } from "../table/seats.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";

/** @import { Child, Part } from "../ui/dom.js" */

/** @type {(method: string, list: string, player: Api.Player) => Promise<any>} */
const change = (method, list, { id }) => changing(send(method, `/me/${list}/${id}`));

/** @param {Api.Player} player */
async function befriend(player) {
  const [{ state }, name] = [await change("PUT", "friends", player), playerName(player)];
  toast(
    state === "friend"
      ? t("You and {name} are friends.", { name })
      : t("Request sent to {name}.", { name }),
  );
}

/** @param {Api.Player} player */
export async function unfriend(player) {
  const title = t("Remove {name} from your friends?", { name: playerName(player) });
  const text = t("They are not told. To be friends again, they would have to accept again.");
  if (await confirmed({ title, text, yes: t("Remove") })) await change("DELETE", "friends", player);
}

/** @param {Api.Player} player */
async function decline(player) {
  const title = t("Decline {name}’s request?", { name: playerName(player) });
  const text = t("They are not told, and may ask again unless you block them.");
  if (await confirmed({ title, text, yes: t("Decline") }))
    await change("DELETE", "friends", player);
}

/** @param {Api.Player} player */
export async function block(player) {
  const text = t(
    "Neither of you can invite, befriend or be matched with the other, and any friendship or invitation ends. Games under way go on. They are not told.",
  );
  const name = playerName(player);
  if (!(await confirmed({ title: t("Block {name}?", { name }), text, yes: tx("verb", "Block") })))
    return;
  await change("PUT", "blocks", player);
  toast(t("{name} is blocked.", { name }));
}

/** @type {(player: Api.Player, ...parts: Part[]) => HTMLElement} */
export const challenge = ({ id, username }, ...parts) =>
  h("a.button", { href: withQuery("/new", { seats: "invite", name2: username ?? id }) }, ...parts, [
    tx("verb", "Challenge"),
  ]);

/** @type {(player: Api.Player, relation: string | null) => Child} the next step from there */
export function steps(player, relation) {
  // Keyed, so that a tap begun on one step cannot end on the one that takes its place.
  const key = { "data-key": relation };
  switch (relation) {
    case "friend":
      return challenge(player);
    case "received":
      return [
        button(t("Accept"), () => befriend(player), PRIMARY, key),
        button(t("Decline"), () => decline(player), key),
      ];
    case "sent":
      return button(
        tx("friend request", "Withdraw"),
        () => change("DELETE", "friends", player),
        key,
      );
    case "blocked":
      return button(t("Unblock"), () => change("DELETE", "blocks", player), key);
    default:
      return button(t("Add friend"), () => befriend(player), key);
  }
}

/** @type {(title: string, people: {player: Api.Player, state: string | null, online?: boolean}[]) => Child} */
export function roster(title, people) {
  const lines = people.map(({ player, state, online }) =>
    h(
      "li.spread",
      { "data-key": player.id },
      playerLink(player, ""),
      online && h("span.tag.online", t("Online")),
      h("div.actions", steps(player, state)),
    ),
  );
  const list = h("ul.panel.roster.people", lines);
  return lines.length > 0 && h("section.stack", { "data-key": title }, h("h2", title), list);
}
