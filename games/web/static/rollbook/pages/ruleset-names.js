// Change the name, description and labels of one's own saved ruleset.

import { needsSignIn } from "../account/gates.js";
import { send } from "../api/http.js";
import { cacheRuleset, fetchRuleset, isOwner } from "../api/rulesets.js";
import { me } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { labelsBody, namedBoxes } from "../house-rules/draft.js";
import { Form, faultsIn } from "../house-rules/form.js";
import { ownLabels } from "../house-rules/labels.js";
import { nameFields, numberedLabelFields } from "../house-rules/names.js";
import { editorPath } from "../house-rules/origins.js";
import { rulesPath } from "../table/words.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { language, t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { empty } from "../ui/states.js";
import { panel } from "../ui/tables.js";

/** @import { NamedBox } from "../house-rules/draft.js" */

const TITLE = t("Name and labels");
const NOT_YOURS = t("Only the owner of these rules can rename them.");

/** @type {import("../ui/router.js").Page} */
export async function page({ name: id, signal }) {
  const ruleset = await fetchRuleset(id);
  const copy = h("a.button", { href: editorPath({ from: id }) }, t("Make my own version"));
  if (!isOwner(ruleset)) {
    return h("div.narrow", h("h1", TITLE), (me() ? empty : needsSignIn)(NOT_YOURS, copy));
  }
  /** @type {Stored<{name: string, description: string, begunIn: string, boxes: NamedBox[]}>} */
  const unsaved = new Stored("sessionStorage", `names:${id}`);
  const { name, description } = ruleset;
  const words = unsaved.get() ?? {
    name,
    description,
    begunIn: language,
    boxes: namedBoxes(ruleset),
  };
  const root = h("div.narrow.editor");
  const form = new Form((edited) => {
    unsaved.set(words);
    form.faults = form.faults.filter(({ path }) => path !== edited);
    draw();
  });

  async function leave() {
    unsaved.set(null);
    if (!signal.aborted) await go(rulesPath(ruleset), { replace: true });
  }

  async function save() {
    const { boxes, begunIn, ...rest } = words;
    try {
      const labels = await ownLabels(labelsBody(boxes), ruleset.rules, begunIn);
      cacheRuleset(await send("PATCH", `/rulesets/${id}`, { ...rest, labels }));
    } catch (error) {
      form.faults = faultsIn(error);
      const faulty = form.faults.length ? document.getElementById(form.faults[0].path) : null;
      draw(faulty ? "" : explain(error));
      return faulty?.focus();
    }
    toast(t("Your changes are saved."));
    await leave();
  }

  function draw(trouble = "") {
    redraw(
      root,
      h("h1", TITLE),
      h("p.muted", t("Every game of these rules shows the new words. The rules never change.")),
      h("div.stack", nameFields(form, words)),
      panel(t("Labels"), numberedLabelFields(form, words.boxes)),
      h("p.error", { role: "alert" }, trouble),
      h("div.actions", button(t("Save"), save, PRIMARY), button(t("Cancel"), leave)),
    );
  }

  draw();
  return root;
}
