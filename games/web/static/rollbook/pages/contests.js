import { get } from "../api/http.js";
import { rulesetsNamed } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { todaysChallenge } from "../contests/daily.js";
import { contestPath, contestTerms, phase, resultSentence, timing } from "../contests/words.js";
import { playerName } from "../table/names.js";
import { PRIMARY, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { setQuery } from "../ui/router.js";
import { empty, fill, loading } from "../ui/states.js";

const LISTS = [
  {
    id: "",
    label: tx("list of contests", "To play"),
    filters: { kind: "hosted", status: ["open", "upcoming"] },
    none: t("Nobody is hosting a contest just now."),
  },
  {
    id: "ended",
    label: t("Ended"),
    filters: { status: "closed" },
    none: t("No contest has ended yet."),
  },
];
const MY_LISTS = [
  {
    id: "entered",
    label: tx("list of contests", "Entered"),
    filters: { entered: true },
    none: t("You have entered none."),
  },
  {
    id: "hosting",
    label: tx("list of contests", "Hosted"),
    filters: { hosting: true },
    none: t("You have hosted none."),
  },
];
/** @type {Record<string, string>} */
const PHASES = {
  upcoming: tx("contest", "Coming up"),
  open: tx("contest", "Open"),
  closing: tx("contest", "Closing"),
  closed: t("Ended"),
};

/** @type {(contest: Api.Contest, known: Map<string, Api.Ruleset>) => HTMLElement} */
function item(contest, known) {
  const now = phase(contest);
  const ruleset = known.get(contest.ruleset);
  const host = contest.host && [" · ", t("hosted by {name}", { name: playerName(contest.host) })];
  const link = h(
    "a.panel.contest-heading",
    { href: contestPath(contest.id) },
    h(
      "span.spread",
      h("strong", h("bdi", contest.name)),
      h(
        "span.tag",
        { "data-hot": now === "open" },
        contest.cancelled ? tx("contest", "Cancelled") : PHASES[now],
      ),
    ),
    contest.me && h("span", resultSentence(contest) ?? t("You have entered.")),
    h("small.muted", contestTerms(contest, ruleset), host),
    h("small.muted", timing(contest)),
  );
  return h("li", link);
}

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const today = await todaysChallenge(signal);
  const lists = me() ? [...LISTS, ...MY_LISTS] : LISTS;
  const region = h("div");

  /** @param {string | null} wanted */
  function show(wanted) {
    const { id, filters, none } = lists.find((list) => list.id === wanted) ?? lists[0];
    async function load() {
      /** @type {Api.ContestPage} */
      const found = await get("/contests", { ...filters, limit: 20 });
      const list = h("ul.games");
      let known = new Map();
      const lookUp = async (/** @type {Api.Contest[]} */ contests) =>
        (known = await rulesetsNamed(contests.map(({ ruleset }) => ruleset)));
      await lookUp(found.results);
      const more = fill(list, found, (contest) => item(contest, known), lookUp);
      return found.results.length ? [list, more] : empty(none);
    }
    region.replaceChildren(loading(load));
    return id;
  }

  const picker = radios({
    label: tx("list of contests", "Show"),
    choices: lists.map(({ id, label }) => [id, label]),
    value: show(query.get("show")),
    pick: (id) => setQuery({ show: show(id) }),
  });
  return h(
    "div.page",
    h(
      "div.spread",
      h("h1", t("Contests")),
      h("a.button", PRIMARY, { href: "/host" }, tx("contest", "Host one")),
    ),
    today,
    h("section.stack", h("h2", t("More contests")), h("div.filters", picker), region),
  );
}
