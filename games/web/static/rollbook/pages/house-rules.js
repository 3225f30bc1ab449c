// List the visitor's drafts and rulesets, and what new rules can start from.

import { myRulesets, rulesets } from "../api/rulesets.js";
import { keptDrafts } from "../house-rules/drafts.js";
import { editorPath, isCopyable, startingPoints } from "../house-rules/origins.js";
import { rulesPath } from "../table/words.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";

/** @typedef {{href: string, name: string, about: string, tag?: string | false}} Item */

/** @param {Item} item */
function link({ href, name, about, tag }) {
  const heading = h("span.spread", h("strong", h("bdi", name)), tag && h("span.tag", tag));
  return h("li", h("a.panel", { href }, heading, h("small.muted.excerpt", { dir: "auto" }, about)));
}

/** @type {(title: string, items: Item[]) => HTMLElement | false} */
const section = (title, items) =>
  items.length > 0 && h("section.stack", h("h2", title), h("ul.games", items.map(link)));

/** @type {(ruleset: Api.Ruleset, href: string) => Item} */
const itemOf = ({ name, description, retired }, href) => ({
  href,
  name,
  about: description,
  tag: retired && tx("house rules", "Retired"),
});

/** @type {import("../ui/router.js").Page} */
export async function page() {
  const [mine, usual, variants] = await Promise.all([myRulesets(), rulesets(), startingPoints()]);
  const drafts = keptDrafts().map(({ address, origin, draft }) => ({
    href: address,
    name: draft.name.trim() || t("No name yet"),
    about: t("Started from {ruleset}.", { ruleset: origin }),
    tag: t("Not saved"),
  }));
  const own = mine
    .toSorted((a, b) => Number(a.retired) - Number(b.retired))
    .map((each) => itemOf(each, rulesPath(each)));
  return h(
    "div.page",
    h("h1", t("House rules")),
    h(
      "p",
      t(
        "Make the game that your table plays, and share it by link. It gets bots, hints, reviews and boards like any other.",
      ),
    ),
    section(t("Drafts on this device"), drafts),
    section(t("My rules"), own),
    section(tx("house rules", "Start from"), [
      ...usual.filter(isCopyable).map((each) => itemOf(each, editorPath({ from: each.id }))),
      ...variants.map((each) => itemOf(each, editorPath({ start: each.id }))),
    ]),
  );
}
