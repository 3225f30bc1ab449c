// Suggest names for a field: first friends, then other players who match what was typed.

import { getAll } from "../api/http.js";
import { me } from "../api/session.js";
import { serially } from "../api/time.js";
import { playerName } from "../table/names.js";
import { h, redraw } from "../ui/dom.js";
import { afterTyping, playersNamed } from "./search.js";

/** @param {string} id for an input's `list` */
export function suggestions(id) {
  const list = h("datalist", { id });
  /** @type {Api.Friend[] | undefined} */
  let friends;
  let typed = "";

  const look = serially(async () => {
    friends ??= me() ? await getAll("/me/friends", { state: "friend" }) : [];
    const players = [...friends.map(({ player }) => player), ...(await playersNamed(typed))];
    const named = players.filter(({ username }) => username);
    const names = new Map(named.map((player) => [player.username, playerName(player)]));
    redraw(
      list,
      [...names].map(([value, name]) => h("option", { value }, name)),
    );
  });
  // A failed search is ignored, because the name can still be typed in full.
  const soon = afterTyping(() => look().catch(() => {}));

  /** @param {string} text */
  function suggest(text) {
    typed = text;
    soon();
  }
  return { list, suggest };
}
