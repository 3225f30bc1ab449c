// Draw the button that starts or resumes the visitor's next game in a contest.

import { withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { sitDown } from "../play/sitting.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { phase } from "./words.js";

/** @import { Part } from "../ui/dom.js" */

const HOST_PLAYS = {
  title: t("Play in your own contest?"),
  text: t(
    "Once you have played, you can end it early only when everyone has finished, and cannot remove anyone who has played.",
  ),
  yes: t("Play"),
};

export const keptOut = reword({ not_available: t("This contest is not open to you.") });

/** @param {Api.Contest} contest */
export const isHost = ({ host }) => Boolean(host) && host?.id === me()?.id;

/** @type {(contest: Api.Contest, code: string | null) => Promise<void>} */
async function play(contest, code) {
  const isHostsFirstGame = isHost(contest) && !contest.me?.game_ids.length;
  if (isHostsFirstGame && !(await confirmed(HOST_PLAYS))) return;
  const game = await sitDown(withQuery(`/contests/${contest.id}/play`, { code }), {}).catch(
    keptOut,
  );
  if (game) await go(`/games/${game.id}`);
}

/** @type {(contest: Api.Contest, code: string | null, ...parts: Part[]) => HTMLElement | null} */
export function playButton(contest, code, ...parts) {
  const { me: entry, games } = contest;
  const next = (entry?.game_ids.length ?? 0) + 1;
  if (phase(contest) !== "open" || contest.removed) return null;
  if (entry?.playing) return button(t("Carry on"), () => go(`/games/${entry.playing}`), ...parts);
  if (next > games) return null;
  const label = games > 1 ? t("Play game {number} of {games}", { number: next, games }) : t("Play");
  return button(label, () => play(contest, code), ...parts);
}
