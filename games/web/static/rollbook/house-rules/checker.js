// Have the server check a draft as it changes, describe its boxes and score a hand, by a dry run.

import { mustSignIn } from "../account/closed-site.js";
import { ApiError, send } from "../api/http.js";
import { lapsed, me } from "../api/session.js";
import { nap, sleep } from "../api/time.js";
import { beSomeone } from "../play/sitting.js";
import { explain } from "../ui/errors.js";
import { rulesetBody } from "./draft.js";
import { faultsIn } from "./form.js";

/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */

/** A check waits for a pause in the typing. */
const PAUSE_MS = 400;
const RETRY_MS = 3000;

export class Checker {
  dice = [2, 2, 5, 5, 5];
  /** @type {Api.Category[]} as of the last check that passed */
  categories = [];
  /** @type {Api.Option[] | null} what the dice score, if the last check passed */
  options = null;
  /** Why the last check got no verdict. */
  trouble = "";
  isPending = false;
  #latest = 0;

  /**
   * @param {Form} form is given the faults
   * @param {Draft} draft
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(form, draft, onChange, signal) {
    this.form = form;
    this.draft = draft;
    this.onChange = onChange;
    this.signal = signal;
  }

  /** Check the draft as it is now. This replaces any check under way. */
  async check() {
    const own = ++this.#latest;
    const isWanted = () => own === this.#latest && !this.signal.aborted;
    this.isPending = true;
    await sleep(PAUSE_MS);
    while (isWanted()) {
      const [answer, error] = await this.#ask().then(
        (answer) => [answer, null],
        (error) => [null, error],
      );
      if (!isWanted()) return;
      this.#accept(answer, error);
      if (!(error instanceof ApiError && (error.transient || error.status === 429))) return;
      await nap(Math.max(RETRY_MS, 1000 * error.retryAfter), this.signal);
    }
  }

  async #ask() {
    // A dry run needs a token, and a guest's will do. Someone who was signed out is told to sign in.
    if (!me() && !lapsed() && !mustSignIn()) await beSomeone();
    const { rules, ...words } = rulesetBody(this.draft);
    // In a fixed order only the first box would be scored. The order itself can have no fault.
    const body = { ...words, rules: { ...rules, order: "free" }, dice: this.dice, dry_run: true };
    return send("POST", "/rulesets", body);
  }

  /** @type {(answer: (Api.Ruleset & {options: Api.Option[]}) | null, error: unknown) => void} */
  #accept(answer, error) {
    this.form.faults = faultsIn(error);
    this.trouble = error && !this.form.faults.length ? explain(error) : "";
    this.categories = answer?.categories ?? this.categories;
    this.options = answer?.options ?? null;
    this.isPending = false;
    this.onChange();
  }
}
