// Show the inbox: what waits for an answer, then the latest notice about each game or player.

import { needsSignIn } from "../account/gates.js";
import { get, getAll, getNext } from "../api/http.js";
import { me } from "../api/session.js";
import { following, readUntil } from "../inbox/live.js";
import { pushOffer } from "../inbox/push.js";
import { matterOf, noticePath, noticeText } from "../inbox/words.js";
import { heldForMe, invitations } from "../people/invitations.js";
import { roster } from "../people/relations.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { t, tx } from "../ui/language.js";
import { lengthInAddress, updateQuery } from "../ui/router.js";
import { empty } from "../ui/states.js";

const AT_A_TIME = 100;
/** An open request has a section of its own, so one under "Latest" is settled and is not new. */
const REQUESTS = ["invited", "friend_request"];

/** @param {number} amount */
async function newest(amount) {
  /** @type {Api.NoticePage} */
  let page = await get("/me/notices", { limit: AT_A_TIME });
  const notices = [...page.results];
  while (page.next && notices.length < amount) {
    notices.push(...(page = await getNext(page.next)).results);
  }
  return { notices, more: page.next !== null, anyUnread: page.unread > 0 };
}

/** @type {(notices: Api.Notice[]) => Api.Notice[]} */
const latestOfEach = (notices) =>
  notices.filter((notice) => notice === notices.find((n) => matterOf(n) === matterOf(notice)));

/** @type {(notice: Api.Notice, isNew: boolean) => HTMLElement} */
const line = (notice, isNew) =>
  h(
    "li",
    { "data-key": notice.id },
    h(
      "a",
      { href: noticePath(notice) },
      h("span", noticeText(notice)),
      h(
        "small.muted",
        isNew && [h("span.tag", { "data-hot": true }, tx("notice", "New")), " "],
        ago(notice.at),
      ),
    ),
  );

/** @type {import("../ui/router.js").Page} */
export async function page({ signal }) {
  const heading = h("h1", t("Inbox"));
  if (!me()) return h("div.narrow", heading, needsSignIn(t("Sign in to see your inbox.")));
  /** @type {Set<string>} notices that stay marked New during this visit, which reads them */
  const fresh = new Set();
  let wanted = lengthInAddress("notices", AT_A_TIME);

  /** @param {() => Promise<void>} refresh */
  async function load(refresh) {
    const { notices, more, anyUnread } = await newest(wanted);
    const [held, requests, turns] = await Promise.all([
      heldForMe(),
      getAll("/me/friends", { state: "received" }),
      getAll("/games", { my_turn: true }),
    ]);
    for (const { id, read } of notices) if (!read) fresh.add(id);
    if (anyUnread && !document.hidden && !signal.aborted) await readUntil(notices[0].id);
    const asking = [...held, ...requests.map(({ player }) => player)].map(({ id }) => id);
    const current = notices.filter(
      ({ kind, game_id }) => kind !== "your_turn" || turns.some(({ id }) => id === game_id),
    );
    const lines = latestOfEach(current)
      .filter((notice) => !asking.includes(matterOf(notice)))
      .map((notice) => line(notice, fresh.has(notice.id) && !REQUESTS.includes(notice.kind)));
    const parts = [
      await invitations(held),
      roster(t("Friend requests"), requests),
      lines.length > 0 &&
        h("section.stack", h("h2", tx("notices", "Latest")), h("ul.panel.notices", lines)),
    ];
    if (!parts.some(Boolean)) {
      return empty(t("Nothing yet. Invitations, your turns and friend requests arrive here."));
    }
    const showOlder = () => {
      wanted += AT_A_TIME;
      updateQuery({ notices: wanted });
      return refresh();
    };
    return [
      parts,
      more && button(t("Show older"), showOlder),
      pushOffer(t("Hear of these when this page is closed?"), refresh),
    ];
  }

  return h("div.narrow", heading, await following(load, signal));
}
