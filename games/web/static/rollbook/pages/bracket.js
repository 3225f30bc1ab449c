// Show a knock-out, and keep it up to date. With `?wall`, show it for a big screen.

import { signInOrThrow } from "../account/gates.js";
import { Connection } from "../api/connection.js";
import { get, send } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { serially } from "../api/time.js";
import { gameOffer, matchNote, matchStatus, matchTitle, showMatch } from "../clubs/match.js";
import { tree } from "../clubs/tree.js";
import { bracketPath, clubPath, isAdmin, isMe, memberName } from "../clubs/words.js";
import { rulesLink } from "../table/words.js";
import { connectionNote } from "../ui/connection-note.js";
import { DANGER, button, fullScreenButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { panel } from "../ui/tables.js";
import { keepAwake } from "../ui/wake-lock.js";

const REFRESH_MS = 3000;
/** An admin can still correct the final. */
const FINISHED_MS = 30_000;
const MISSING = t("There is no knock-out here. The link may be cut short, or the club private.");

/** @param {Api.Bracket} bracket */
function myMatch({ rounds }) {
  const match = rounds.flat().find(({ members, winner }) => !winner && members.some(isMe));
  if (!match) return null;
  return panel(
    t("Your match"),
    h("p", h("strong", matchTitle(match)), " ", h("span.tag", matchStatus(match))),
    h("p.muted", matchNote(match)),
    h("div.actions", gameOffer(match)),
  );
}

/** @param {Api.Bracket} bracket */
const champion = ({ winner }) =>
  winner &&
  h("p.place.champion", t("🏆 {name} has won the knock-out.", { name: memberName(winner) }));

/** @param {Api.Bracket} bracket */
async function remove({ id, club_id }) {
  const text = t("Its matches stop. Games that have been played stay among the club’s results.");
  if (!(await confirmed({ title: t("Delete this knock-out?"), text, yes: t("Delete it") }))) return;
  await send("DELETE", `/clubs/${club_id}/brackets/${id}`);
  await go(clubPath(club_id, { show: "brackets" }), { replace: true });
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name, query, signal }) {
  const code = query.get("code");
  const load = () => get(bracketPath(name, { code }));
  /** @type {Api.Bracket} */
  let bracket;
  try {
    bracket = await load().catch(reword({ not_found: MISSING, code: MISSING }));
  } catch (error) {
    return signInOrThrow(error, MISSING);
  }
  /** @type {[Api.Club, Api.Ruleset]} */
  const [club, ruleset] = await Promise.all([
    get(clubPath(bracket.club_id, { code })),
    rulesetNamed(bracket.ruleset),
  ]);
  const isWall = query.has("wall");
  const root = h(isWall ? "div.wall.bracket-wall" : "div.page");
  const refresh = serially(async () => {
    bracket = await load();
    draw();
  });
  const connection = new Connection(refresh, signal);

  /** @type {import("../clubs/match.js").SetWinner} */
  async function setWinner(match, winner) {
    const path = `/clubs/${club.id}/brackets/${bracket.id}/matches/${match.id}`;
    await send("PUT", path, { winner: winner.id }).finally(() => connection.refresh());
  }

  const drawTree = () =>
    h(
      "div.tree-frame",
      tree(bracket, (match) => showMatch(match, isAdmin(club) ? setWinner : null)),
    );

  function forTheWall() {
    return [
      h("div.spread", h("h1", h("bdi", bracket.name)), champion(bracket)),
      drawTree(),
      h(
        "div.spread",
        h("p.muted", h("bdi", club.name), " · ", h("bdi", ruleset.name)),
        connectionNote(connection),
        h(
          "div.actions",
          fullScreenButton(root),
          h("a", { href: bracketPath(bracket.id, { code }) }, t("Back to the knock-out")),
        ),
      ),
    ];
  }

  function forOnePerson() {
    // The big screen's link has the club's code, so it opens on a device that is not signed in.
    const wallCode = club.visibility === "private" ? (club.share_code ?? code) : null;
    const home = h("a", { href: clubPath(club.id, { code }) }, h("bdi", club.name));
    return [
      h(
        "div.stack.club-heading",
        h("p.muted", home, " · ", rulesLink(ruleset), bracket.real_dice && [" · ", t("Real dice")]),
        h("h1", h("bdi", bracket.name)),
        connectionNote(connection),
      ),
      h("div.stack", champion(bracket), myMatch(bracket)),
      drawTree(),
      h(
        "div.actions",
        h(
          "a.button",
          { href: bracketPath(bracket.id, { code: wallCode, wall: 1 }) },
          t("Big screen"),
        ),
        isAdmin(club) && button(t("Delete…"), () => remove(bracket), DANGER),
      ),
    ];
  }

  const draw = () => redraw(root, isWall ? forTheWall() : forOnePerson());
  connection.onChange = draw;
  connection.poll(() => (bracket.winner ? FINISHED_MS : REFRESH_MS));
  if (isWall) keepAwake(signal);
  draw();
  return root;
}
