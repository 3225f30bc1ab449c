// Offer the owner of a ruleset what only they can do.

import { send } from "../api/http.js";
import { fetchRuleset } from "../api/rulesets.js";
import { DANGER, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { visit } from "../ui/router.js";

/** @param {Api.Ruleset} ruleset */
async function retire({ id, name }) {
  const text = t(
    "Nobody will be able to start a game of “{ruleset}”. Games under way go on, and replays and boards stay. This cannot be undone.",
    { ruleset: name },
  );
  if (
    !(await confirmed({ title: t("Retire these rules?"), text, yes: tx("house rules", "Retire") }))
  )
    return;
  await send("DELETE", `/rulesets/${id}`);
  await fetchRuleset(id); // The cache must not go on offering it.
  toast(t("The rules are retired."));
  await visit();
}

/** @param {Api.Ruleset} ruleset */
export const ownersActions = (ruleset) => [
  h("a.button", { href: `/editor/${ruleset.id}` }, t("Edit name and labels")),
  !ruleset.retired && button(tx("house rules", "Retire"), () => retire(ruleset), DANGER),
];
