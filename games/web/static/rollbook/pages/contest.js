// Show a contest at one address for its whole life. With `?wall`, show it for a big screen.

import { signInOrThrow } from "../account/gates.js";
import { nameOffer } from "../account/profile.js";
import { get, withQuery } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { comparison } from "../contests/comparison.js";
import { myPart } from "../contests/entry.js";
import { hostsPanel } from "../contests/hosting.js";
import { FIRST_LINES, LiveContest } from "../contests/live-contest.js";
import { standings } from "../contests/standings.js";
import { ENTRANTS_ON_THE_WALL, ON_THE_WALL, wall } from "../contests/wall.js";
import { contestPath, contestTerms, timing } from "../contests/words.js";
import { reportContest } from "../people/report.js";
import { playerLink } from "../table/seats.js";
import { QUIET, button } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t, tr, tx } from "../ui/language.js";
import { lengthInAddress, setQuery } from "../ui/router.js";
import { copyLink, linkField } from "../ui/sharing.js";
import { panel } from "../ui/tables.js";

const NO_CONTEST = t(
  "There is no contest here. The link may be cut short, or the contest private.",
);

/** @param {Api.Contest} contest */
const explainSeals = ({ commitments, secrets }) =>
  dialog(t("The dice are sealed"), () => [
    h(
      "p",
      t(
        "Each game’s dice follow from a secret that was fixed when the contest was made, and is published at the close. Any game’s replay can then check every die against it.",
      ),
    ),
    h(
      "dl.notes",
      commitments.map((commitment, at) => [
        h("dt", t("Game {number}", { number: at + 1 })),
        h(
          "dd",
          tx("fair dice", "Commitment"),
          h("code", commitment),
          secrets && [tx("fair dice", "Secret"), h("code", secrets[at])],
        ),
      ]),
    ),
  ]);

/** @type {(live: LiveContest, ruleset: Api.Ruleset) => HTMLElement} */
function about(live, ruleset) {
  const { contest, code } = live;
  const link = location.origin + contestPath(contest.id, code);
  const onTheWall = withQuery(`/contests/${contest.id}`, { code, wall: 1 });
  return panel(
    contest.status === "closed" ? t("Pass it on") : t("Invite players"),
    h(
      "p.muted",
      t(
        "Everyone plays alone on the same dice, with one try at each game and no hints. The most points win.",
      ),
    ),
    linkField(
      code ? t("Private link: anyone who has it can come in") : tx("web address", "Link"),
      link,
    ),
    h(
      "div.actions",
      button(t("Copy link"), () => copyLink(link)),
      h("a.button", { href: onTheWall }, t("Big screen")),
    ),
    h(
      "div.actions",
      h("a", { href: `/rules/${ruleset.id}` }, t("Rules of {ruleset}", { ruleset: ruleset.name })),
      button(t("Fair dice"), () => explainSeals(contest), QUIET),
      reportContest(contest, code),
    ),
  );
}

/** @type {(live: LiveContest, ruleset: Api.Ruleset, visit: import("../ui/router.js").Visit) => HTMLElement} */
function overview(live, ruleset, { query, signal }) {
  const top = h("div.page");
  const root = h("div.page", top);
  let game = Number(query.get("game")) || null;
  let isCompared = false;

  function draw() {
    if (signal.aborted) return;
    const { contest, code, among, wanted } = live;
    // The address includes the code, so that it works as an invitation.
    const address = { code, among, game, rows: wanted > FIRST_LINES ? wanted : null };
    if (withQuery("", address) !== location.search) setQuery(address);
    redraw(
      top,
      h(
        "div.stack.contest-heading",
        h(
          "p.muted",
          contestTerms(contest, ruleset),
          contest.host && [" · ", tr("hosted by {name}", { name: playerLink(contest.host, "") })],
        ),
        h("h1", h("bdi", contest.name)),
        h("p", timing(contest)),
        myPart(live),
      ),
      hostsPanel(live),
      h("div.pair.level", standings(live), about(live, ruleset)),
      contest.me && nameOffer(draw),
    );
    if (contest.status !== "closed" || contest.cancelled || isCompared) return;
    isCompared = true;
    root.append(comparison(live, ruleset, game ?? 1, (picked) => ((game = picked), draw())));
  }

  live.onChange = draw;
  draw();
  return root;
}

/** @type {import("../ui/router.js").Page} */
export async function page(visit) {
  const { name, query, signal } = visit;
  let contest;
  try {
    const asked = get(contestPath(encodeURIComponent(name), query.get("code")));
    contest = await asked.catch(reword({ not_found: NO_CONTEST, code: NO_CONTEST }));
  } catch (error) {
    const others = h("a.button", { href: "/contests" }, t("Other contests"));
    return signInOrThrow(error, NO_CONTEST, others);
  }
  const live = new LiveContest(contest, query.get("code"), signal);
  if (query.has("wall")) {
    live.wanted = ON_THE_WALL;
    live.entrantsWanted = ENTRANTS_ON_THE_WALL;
  } else {
    live.wanted = lengthInAddress("rows", FIRST_LINES);
    if (me() && query.get("among") === "friends") live.among = "friends";
  }
  const [ruleset] = await Promise.all([rulesetNamed(contest.ruleset), live.follow()]);
  signal.throwIfAborted();
  return query.has("wall") ? wall(live, ruleset, signal) : overview(live, ruleset, visit);
}
