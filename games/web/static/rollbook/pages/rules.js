import { rulesetNamed, rulesets } from "../api/rulesets.js";
import { howToPlay, legend } from "../table/legend.js";
import { PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {import("../ui/router.js").Page} */
export async function page({ name }) {
  const ruleset = await rulesetNamed(name);
  const tabs = (await rulesets()).map(({ id, name }) =>
    h("a.button", { href: `/rules/${id}`, "aria-current": id === ruleset.id && "page" }, name),
  );
  const play = h("a.button", PRIMARY, { href: `/new?ruleset=${ruleset.id}` }, "Play");
  return h(
    "div.page",
    h("div.spread", h("h1", `${ruleset.name} rules`), play),
    h("nav.actions", { "aria-label": "Rulesets" }, tabs),
    h("section.panel.stack", h("h2", "How to play"), howToPlay(ruleset)),
    h("section.panel.stack", h("h2", "Legend"), legend(ruleset)),
  );
}
