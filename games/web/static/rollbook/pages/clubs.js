// List the visitor's clubs and the public ones, and start a new one.

import { needsSignIn } from "../account/gates.js";
import { returning } from "../account/returning.js";
import { get } from "../api/http.js";
import { isSignedUp, me } from "../api/session.js";
import { startClub } from "../clubs/settings.js";
import { clubPath } from "../clubs/words.js";
import { PRIMARY, button, entry } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { setQuery } from "../ui/router.js";
import { empty, fill, loading } from "../ui/states.js";

const ABOUT = t(
  "A club keeps one table of who is ahead, from online games, contests and evenings with real dice.",
);

/** @param {Api.Club} club */
const item = ({ id, name, description, member_count }) =>
  h(
    "li",
    h(
      "a.panel.contest-heading",
      { href: clubPath(id) },
      h(
        "span.spread",
        h("strong", h("bdi", name)),
        h("span.tag", tn("{count} member", "{count} members", member_count)),
      ),
      description && h("small.muted", h("bdi", description)),
    ),
  );

/** @type {(filters: import("../api/http.js").Query, none: string) => HTMLElement} */
const clubs = (filters, none) =>
  loading(async () => {
    /** @type {Api.ClubPage} */
    const found = await get("/clubs", { ...filters, limit: 20 });
    const list = h("ul.games");
    const more = fill(list, found, item);
    return found.results.length ? [list, more] : empty(none);
  });

/** @param {string} typed */
function publicClubs(typed) {
  const region = h("div");
  /** @param {string} q */
  function search(q) {
    const none = q
      ? t("No other public club has that name.")
      : t("There are no other public clubs.");
    region.replaceChildren(clubs({ mine: me() ? false : null, q }, none));
  }
  search(typed);
  const pick = (/** @type {string} */ q) => (setQuery({ q }), search(q));
  const input = entry(
    { label: t("Find a club"), choices: [], value: typed, pick },
    { type: "search" },
  );
  return h("section.stack", h("h2", t("Public clubs")), h("div.filters", input), region);
}

/** @type {import("../ui/router.js").Page} */
export function page({ query }) {
  const mayStart = isSignedUp();
  const signUp = h("a.button", { href: returning("/sign-up") }, t("Sign up to start a club"));
  const none = t("You are in no club yet. Start one, or ask a member for their club’s link.");
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", t("Clubs")),
      me() && (mayStart ? button(t("Start a club"), startClub, PRIMARY) : signUp),
    ),
    h("p.muted", ABOUT),
    me()
      ? h("section.stack", h("h2", t("My clubs")), clubs({ mine: true }, none))
      : needsSignIn(t("Sign in to see your clubs."), signUp),
    publicClubs(query.get("q") ?? ""),
  );
}
