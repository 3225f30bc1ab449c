// Write house rules. The draft is kept on the device from its first edit until it is saved.

import { needsSignIn } from "../account/gates.js";
import { signUpButton } from "../account/returning.js";
import { post, randomText } from "../api/commands.js";
import { rulesets } from "../api/rulesets.js";
import { isSignedUp, me } from "../api/session.js";
import { Card } from "../house-rules/card.js";
import { Checker } from "../house-rules/checker.js";
import { draftOf, rulesetBody } from "../house-rules/draft.js";
import { draftAt, dropDraft, keepDraft } from "../house-rules/drafts.js";
import { Form, faultsIn } from "../house-rules/form.js";
import { ownLabels } from "../house-rules/labels.js";
import { nameFields } from "../house-rules/names.js";
import { editorPath, loadOrigin } from "../house-rules/origins.js";
import { dicePanel, fiveAlikePanel, turnPanel, upperBonusPanel } from "../house-rules/settings.js";
import { trialPanel } from "../house-rules/trial.js";
import { rulesPath } from "../table/words.js";
import { PRIMARY, QUIET, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { t, tr } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, visit } from "../ui/router.js";

const FOR_GOOD = t("Once saved, the rules never change. The name and labels still can.");
const SIGN_UP = t("Saving is for players who have signed up. Your draft will be here afterwards.");
const DISCARD = {
  title: t("Discard this draft?"),
  text: t("Your changes will be lost. This cannot be undone."),
  yes: t("Discard"),
};

/** @type {import("../ui/router.js").Page} */
export async function page({ query, signal }) {
  const usual = await rulesets();
  const start = query.get("start");
  const wanted = { start, from: start ? null : query.get("from") || usual[0].id };
  const [address, origin] = [editorPath(wanted), await loadOrigin(wanted)];
  const draft = draftAt(address)?.draft ?? draftOf(origin);
  const root = h("div.narrow.editor");
  const form = new Form(edited);
  const card = new Card(form, draft, [origin, ...usual], draw);
  const checker = new Checker(form, draft, draw, signal);
  const keep = () => keepDraft({ address, origin: origin.name, draft });
  let [isSaving, trouble] = [false, ""];

  function edited() {
    [draft.key, trouble] = [randomText(), ""];
    keep();
    checker.check();
    draw();
  }

  /** @param {string} path of a fault */
  function reveal(path) {
    card.open = card.placeOf(path) ?? card.open;
    draw();
    const control = document.getElementById(path);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
  }

  async function save() {
    keep(); // The key must outlive a reload, in case the server saves and its answer is lost.
    [isSaving, trouble] = [true, ""];
    draw();
    try {
      const body = rulesetBody(draft);
      const labels = await ownLabels(body.labels, body.rules, draft.language);
      const saved = await post("/rulesets", { ...body, labels }, draft.key);
      if (draftAt(address)?.draft.key === draft.key) dropDraft(address);
      toast(t("Your rules are saved."));
      if (!signal.aborted) await go(rulesPath(saved), { replace: true });
    } catch (error) {
      if (signal.aborted) throw error;
      [isSaving, form.faults] = [false, faultsIn(error)];
      if (form.faults.length) return reveal(form.faults[0].path);
      trouble = explain(error);
      draw();
    }
  }

  async function discard() {
    if (!(await confirmed(DISCARD))) return;
    dropDraft(address);
    scrollTo(0, 0);
    await visit();
  }

  function ending() {
    const faults = form.faults.map(({ path, text }) =>
      h(
        "li.spread",
        h("span.error", text),
        button(t("Show me"), () => reveal(path), QUIET),
      ),
    );
    return h(
      "div.stack",
      h("ul.faults", { "aria-label": t("Faults"), hidden: !faults.length }, faults),
      h("p.error", { role: "alert" }, trouble),
      isSignedUp()
        ? [
            h("p.muted", FOR_GOOD),
            button(isSaving ? t("Saving…") : t("Save these rules"), save, PRIMARY),
          ]
        : needsSignIn(SIGN_UP, signUpButton()),
      draftAt(address) && button(t("Discard this draft"), discard, QUIET),
    );
  }

  function draw() {
    if (signal.aborted) return;
    redraw(
      root,
      h(
        "div.stack",
        h("h1", t("New house rules")),
        h(
          "p.muted",
          tr("Started from {ruleset}. This device keeps your draft.", {
            ruleset: h("bdi", origin.name),
          }),
        ),
      ),
      h(
        "div.page",
        { inert: isSaving }, // An edit made while saving would be lost.
        h("div.stack", nameFields(form, draft)),
        turnPanel(form, draft),
        card.draw(checker.categories),
        upperBonusPanel(form, draft),
        fiveAlikePanel(form, draft),
        dicePanel(form, draft),
        trialPanel(checker),
      ),
      ending(),
    );
  }

  checker.categories = origin.categories;
  // A check needs an account, and someone who only looks should not be made a guest.
  if (me() || draftAt(address)) checker.check();
  draw();
  return root;
}
