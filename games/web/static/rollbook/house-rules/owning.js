// Offer the owner of a ruleset what only they can do.

import { send } from "../api/http.js";
import { fetchRuleset } from "../api/rulesets.js";
import { DANGER, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { visit } from "../ui/router.js";

/** @param {Api.Ruleset} ruleset */
async function retire({ id, name }) {
  const text =
    `Nobody will be able to start a game of “${name}”. Games under way go on, and replays and ` +
    "boards stay. This cannot be undone.";
  if (!(await confirmed({ title: "Retire these rules?", text, yes: "Retire" }))) return;
  await send("DELETE", `/rulesets/${id}`);
  await fetchRuleset(id); // The cache must not go on offering it.
  toast("The rules are retired.");
  await visit();
}

/** @param {Api.Ruleset} ruleset */
export const ownersActions = (ruleset) => [
  h("a.button", { href: `/editor/${ruleset.id}` }, "Edit name and labels"),
  !ruleset.retired && button("Retire", () => retire(ruleset), DANGER),
];
