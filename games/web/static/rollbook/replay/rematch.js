// Offer an ended game's rematch to its players and its spectators.

import { give } from "../api/commands.js";
import { Connection } from "../api/connection.js";
import { get, withQuery } from "../api/http.js";
import { me } from "../api/session.js";
import { serially } from "../api/time.js";
import { bracketLink, inBracket } from "../clubs/in-game.js";
import { changing, watchNotices } from "../inbox/live.js";
import { decline } from "../people/invitations.js";
import { inContest, isHeldForMe, isMine, isOnline } from "../table/names.js";
import { isDeleted } from "../table/player-name.js";
import { isFast } from "../table/pace.js";
import { connectionNote } from "../ui/connection-note.js";
import { PRIMARY, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { secondsSince } from "../ui/format.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";

/** No notice tells a spectator of a rematch, so the page polls: often at first, then seldom. */
const LIKELY_SECONDS = 300;
const LIKELY_MS = 4000;
const UNLIKELY_MS = 60_000;

const ONE_SHORT = {
  title: t("Play with fewer people?"),
  text: t("Someone in this game has since deleted their account, so the rematch is without them."),
  yes: t("Rematch"),
};

/** @param {Api.Game} game */
const opponents = ({ seats }) => seats.filter((seat) => seat.kind === "account" && !isMine(seat));

/** @param {Api.Seat} seat */
const isGone = ({ account }) => !account || isDeleted(account);

/** @param {Api.Game} game */
const hasLostEveryOpponent = (game) => isOnline(game) && opponents(game).every(isGone);

/** @param {Api.Game} next the rematch, as a player of the game before sees it */
function offerOf(next) {
  if (next.end_reason === "declined") return "declined";
  if (next.ended_at && !next.started_at) return "cancelled";
  if (next.seats.some(isMine)) return "joined";
  if (next.started_at) return "missed";
  return next.seats.some(isHeldForMe) ? "offered" : "declined";
}

/** @param {Api.Game} game */
function sameAgain({ ruleset, loaded_dice, visibility, turn_seconds, friendly, seats }) {
  const rivals = seats.filter((seat) => !(seat.account && seat.account.id === me()?.id));
  const kinds = rivals.map((seat) => {
    if (seat.kind === "bot") return `bot:${seat.level}`;
    if (isMine(seat)) return "local";
    return seat.account?.username ? "invite" : "open";
  });
  const names = rivals.map(({ account }, index) => [`name${index + 2}`, account?.username]);
  const options = {
    loaded: loaded_dice || null,
    private: visibility === "private" || null,
    friendly: friendly || null,
    ...Object.fromEntries(names),
  };
  return withQuery("/new", { ruleset, seats: kinds, clock: turn_seconds, ...options });
}

/**
 * @param {Api.Game} game one that has ended
 * @param {string | null} code
 * @param {AbortSignal} signal
 */
export async function rematch(game, code, signal) {
  const played = game.seats.some(isMine);
  if (inBracket(game)) return bracketLink(game);
  if (inContest(game) || (!played && game.visibility === "private")) return null;
  const fresh = () => h("a.button", PRIMARY, { href: sameAgain(game) }, t("New game"));
  if (!game.started_at) return played ? fresh() : null;
  const root = h("span.actions");
  /** @type {Api.Game | null} */
  let next = null;

  const fetchLatest = serially(async () => {
    if (next?.started_at || next?.ended_at) return; // Nothing shown here can change any more.
    if (!game.rematch_id) game = await get(`/games/${game.id}`, { code });
    if (game.rematch_id) next = await get(`/games/${game.rematch_id}`);
    draw();
  });
  const connection = new Connection(fetchLatest, signal);

  async function ask() {
    // Reload first: a rematch leaves out deleted accounts, and no notice announces a deletion.
    if (!next && isOnline(game)) {
      await fetchLatest();
      if (!next && hasLostEveryOpponent(game)) return;
      if (!next && opponents(game).some(isGone) && !(await confirmed(ONE_SHORT))) return;
    }
    const refused = reword({ not_available: t("A rematch with these players is not possible.") });
    const body = { while_present: isOnline(game) && isFast(game.turn_seconds) };
    const joined = await changing(give(`/games/${game.id}/rematch`, body)).catch(refused);
    await go(`/games/${joined.id}`);
  }

  /** @type {(look: object, label: string) => HTMLElement} */
  const link = (look, label) =>
    h("a.button", { ...look, href: `/games/${game.rematch_id}` }, label);

  function stage() {
    // An invitee loses access to a private rematch only when it starts without them.
    if (connection.state === "gone") return "missed";
    if (next) return offerOf(next);
    return hasLostEveryOpponent(game) ? "impossible" : "none";
  }

  function forPlayer() {
    /** @param {string} why */
    const closed = (why) => [h("span.muted", why), fresh()];
    return {
      none: button(isOnline(game) ? t("Rematch") : t("Play again"), ask, PRIMARY),
      offered: [
        button(t("Accept the rematch"), ask, PRIMARY),
        button(t("Decline"), () => next && decline(next)),
      ],
      joined: link(PRIMARY, t("Go to the rematch")),
      declined: closed(t("The rematch was declined.")),
      cancelled: closed(t("The rematch was called off.")),
      missed: [closed(t("The rematch began without you.")), next?.started_at && forSpectator()],
      impossible: closed(t("There is nobody for a rematch: your opponent has left the site.")),
    }[stage()];
  }

  function forSpectator() {
    const isOn = next && (next.started_at || !next.ended_at) && !connection.isFinal;
    return isOn && link({}, t("Watch the rematch"));
  }

  function draw() {
    const note = connection.state !== "gone" && connectionNote(connection);
    redraw(root, played ? forPlayer() : forSpectator(), note);
  }

  connection.onChange = draw;
  if (game.rematch_id) await connection.refresh();
  if (isOnline(game) || !played) {
    const isLikely = () => secondsSince(String(game.ended_at)) < LIKELY_SECONDS;
    watchNotices(() => connection.isFinal || connection.refresh(), signal);
    connection.poll(() => (isLikely() ? LIKELY_MS : UNLIKELY_MS));
  }
  draw();
  return root;
}
