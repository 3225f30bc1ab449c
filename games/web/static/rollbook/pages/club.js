// Show a club. `?show=` picks the view, and `?code=` opens a private club to someone invited.

import { signInOrThrow } from "../account/gates.js";
import { Connection } from "../api/connection.js";
import { get } from "../api/http.js";
import { serially } from "../api/time.js";
import { bracketsView } from "../clubs/brackets.js";
import { filingView } from "../clubs/filing.js";
import { homeView } from "../clubs/home.js";
import { invite, joinOffer } from "../clubs/joining.js";
import { LiveClub } from "../clubs/live-club.js";
import { membersView } from "../clubs/members.js";
import { playView } from "../clubs/play.js";
import { resultsView } from "../clubs/results.js";
import { seasonsView } from "../clubs/seasons.js";
import { editClub } from "../clubs/settings.js";
import { versusView } from "../clubs/versus.js";
import { clubPath, isAdmin } from "../clubs/words.js";
import { reportClub } from "../people/report.js";
import { connectionNote } from "../ui/connection-note.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { t, tx } from "../ui/language.js";

/** @import { Child } from "../ui/dom.js" */
/**
 * @typedef {object} View
 * @property {(live: LiveClub) => Promise<Child>} draw
 * @property {string} [tab]
 * @property {boolean} [isForm] a form draws itself, and is not refreshed under the visitor's hands
 */

const REFRESH_MS = 10_000;
const MISSING = t("There is no club here. The link may be cut short or out of date.");
/** @type {Map<string, View>} by `?show=` */
const VIEWS = new Map([
  ["", { draw: homeView, tab: tx("club’s first tab", "Home") }],
  ["results", { draw: resultsView, tab: t("Results") }],
  ["members", { draw: membersView, tab: t("Members") }],
  ["seasons", { draw: seasonsView, tab: t("Seasons") }],
  ["brackets", { draw: bracketsView, tab: t("Knock-outs") }],
  ["versus", { draw: versusView, tab: t("Head to head") }],
  ["play", { draw: playView, isForm: true }],
  ["file", { draw: filingView, isForm: true }],
]);

/** @type {(live: LiveClub, current: View, connection: Connection) => Child} */
function heading(live, current, connection) {
  const { club } = live;
  const title = h("h1", h("bdi", club.name));
  if (current.isForm) {
    const back = h("a", { href: live.link() }, t("Back to the club"));
    return [title, h("p", back), connectionNote(connection), !club.me && joinOffer(live)];
  }
  const tabs = [...VIEWS].map(([show, view]) => {
    const link = { href: live.link({ show }), "aria-current": view === current && "page" };
    return view.tab && h("a", link, view.tab);
  });
  const forMembers = h(
    "div.actions",
    h("a.button", PRIMARY, { href: live.link({ show: "play" }) }, t("Play together")),
    button(t("Invite"), () => invite(live)),
    isAdmin(club) && button(t("Settings"), () => editClub(live)),
  );
  return [
    title,
    club.description && h("p.muted", h("bdi", club.description)),
    connectionNote(connection),
    club.me ? forMembers : joinOffer(live),
    h("nav.club-tabs", { "aria-label": t("Club") }, tabs),
  ];
}

/** @type {import("../ui/router.js").Page} */
export async function page({ name, query, signal }) {
  const code = query.get("code");
  let club;
  try {
    club = await get(clubPath(name, { code })).catch(reword({ not_found: MISSING, code: MISSING }));
  } catch (error) {
    return signInOrThrow(error, MISSING);
  }
  const live = new LiveClub(club, code, signal);
  const view = /** @type {View} */ (VIEWS.get(query.get("show") ?? "") ?? VIEWS.get(""));
  const [top, body, foot] = [h("div.stack.club-heading"), h("div.stack"), h("div.actions")];

  async function drawView() {
    const address = location.search;
    const content = await view.draw(live);
    // If the visitor has made another choice meanwhile, the next run draws that one.
    if (address !== location.search && body.hasChildNodes()) return;
    if (view.isForm) body.replaceChildren(h("div", content));
    else redraw(body, content);
    drawFrame();
  }

  function drawFrame() {
    redraw(top, heading(live, view, connection));
    redraw(foot, !view.isForm && reportClub(live.club, live.code));
  }

  const connection = new Connection(
    serially(async () => {
      if (signal.aborted) return;
      live.club = await live.get("");
      await drawView();
    }),
    signal,
  );
  connection.onChange = drawFrame;
  live.refresh = async () => void (await connection.refresh());
  await drawView();
  if (!view.isForm) connection.poll(() => REFRESH_MS);
  return h("div.page", top, body, foot);
}
