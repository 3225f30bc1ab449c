// Add, remove and block friends, and draw lists of players with those actions.

import { send, withQuery } from "../api/http.js";
import { changing } from "../inbox/live.js";
import { playerName } from "../table/names.js";
import { playerLink } from "../table/seats.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Child, Part } from "../ui/dom.js" */

/** @type {(method: string, list: string, player: Api.Player) => Promise<any>} */
const change = (method, list, { id }) => changing(send(method, `/me/${list}/${id}`));

/** @param {Api.Player} player */
async function befriend(player) {
  const [{ state }, name] = [await change("PUT", "friends", player), playerName(player)];
  toast(state === "friend" ? `You and ${name} are friends.` : `Request sent to ${name}.`);
}

/** @param {Api.Player} player */
export async function unfriend(player) {
  const title = `Remove ${playerName(player)} from your friends?`;
  const text = "They are not told. To be friends again, they would have to accept again.";
  if (await confirmed({ title, text, yes: "Remove" })) await change("DELETE", "friends", player);
}

/** @param {Api.Player} player */
async function decline(player) {
  const title = `Decline ${playerName(player)}’s request?`;
  const text = "They are not told, and may ask again unless you block them.";
  if (await confirmed({ title, text, yes: "Decline" })) await change("DELETE", "friends", player);
}

/** @param {Api.Player} player */
export async function block(player) {
  const text =
    "Neither of you can invite, befriend or be matched with the other, and any friendship or " +
    "invitation ends. Games under way go on. They are not told.";
  if (!(await confirmed({ title: `Block ${playerName(player)}?`, text, yes: "Block" }))) return;
  await change("PUT", "blocks", player);
  toast(`${playerName(player)} is blocked.`);
}

/** @type {(player: Api.Player, ...parts: Part[]) => HTMLElement} */
export const challenge = ({ id, username }, ...parts) =>
  h("a.button", { href: withQuery("/new", { seats: "invite", name2: username ?? id }) }, ...parts, [
    "Challenge",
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
        button("Accept", () => befriend(player), PRIMARY, key),
        button("Decline", () => decline(player), key),
      ];
    case "sent":
      return button("Withdraw", () => change("DELETE", "friends", player), key);
    case "blocked":
      return button("Unblock", () => change("DELETE", "blocks", player), key);
    default:
      return button("Add friend", () => befriend(player), key);
  }
}

/** @type {(title: string, people: {player: Api.Player, state: string | null, online?: boolean}[]) => Child} */
export function roster(title, people) {
  const lines = people.map(({ player, state, online }) =>
    h(
      "li.spread",
      { "data-key": player.id },
      playerLink(player, ""),
      online && h("span.tag.online", "Online"),
      h("div.actions", steps(player, state)),
    ),
  );
  const list = h("ul.panel.roster.people", lines);
  return lines.length > 0 && h("section.stack", { "data-key": title }, h("h2", title), list);
}
