// Draw the editor's list of boxes. One entry at a time is open, to keep the page short on a phone.

import { DANGER, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { panel } from "../ui/tables.js";
import { draftBoxes, newBox } from "./draft.js";
import { labelFields, numberedLabelFields } from "./names.js";
import { needsFields } from "./patterns.js";

/** @import { Choice } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Box, Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */

const MOST_BOXES = 10;
/** The place in the list of the one entry for the six upper boxes. Lower boxes count from 0. */
const UPPER = -1;
/** @type {Choice[]} */
const ADDS = [
  ["nothing", tx("dice added", "Nothing")],
  ["all", t("All five dice")],
  ["matched", t("The dice that match")],
];

/** @param {string} typed */
const asId = (typed) => typed.toLowerCase().replace(/[\s.-]/g, "_");

export class Card {
  /** @type {number | null} the place of the open entry */
  open = null;

  /**
   * @param {Form} form
   * @param {Draft} draft
   * @param {Api.Ruleset[]} stock rulesets whose boxes are on offer
   * @param {() => void} onToggle
   */
  constructor(form, draft, stock, onToggle) {
    this.form = form;
    this.draft = draft;
    this.stock = stock;
    this.onToggle = onToggle;
  }

  /**
   * Find the entry that holds a fault's control.
   * @type {(path: string) => number | null}
   */
  placeOf(path) {
    const isLabelOf = (/** @type {{id: string}} */ { id }) => path.startsWith(`labels.${id}.`);
    const numbered = path.match(/^rules\.boxes\.(\d+)/);
    if (numbered) return Number(numbered[1]);
    if (this.draft.boxes.some(isLabelOf)) return this.draft.boxes.findIndex(isLabelOf);
    return this.draft.upper.some(isLabelOf) ? UPPER : null;
  }

  /** @param {Api.Category[]} described the boxes as the server last described them */
  draw(described) {
    const { form, draft } = this;
    const upperAbout = t("Every card has these six. Each scores the dice that show its face.");
    const lower = draft.boxes.map((box, place) => {
      const { label, description } = described.find(({ id }) => id === box.id) ?? {};
      const name = box.label.trim() || label || box.id;
      return this.#entry(place, name, description, () => this.#fields(box, place, name));
    });
    return panel(
      t("The card"),
      h(
        "ol.entries",
        this.#entry(UPPER, t("Ones to sixes"), upperAbout, () =>
          numberedLabelFields(form, draft.upper),
        ),
        lower,
      ),
      draft.boxes.length < MOST_BOXES
        ? button(t("Add a box"), () => this.#add(), { id: "add-box" })
        : h(
            "p.muted",
            t("The card is full: it holds {most} boxes below the sixes.", { most: MOST_BOXES }),
          ),
    );
  }

  /** @type {(place: number, name: string, about: string | undefined, fields: () => Child) => HTMLElement} */
  #entry(place, name, about, fields) {
    const isOpen = this.open === place;
    const faults = this.form.faults.filter(({ path }) => this.placeOf(path) === place);
    const onclick = () => {
      this.open = isOpen ? null : place;
      this.onToggle();
      // Closing an entry above moves this one up, perhaps off the screen.
      document.getElementById(`entry-${place}`)?.scrollIntoView({ block: "nearest" });
    };
    const summary = h(
      "button.summary",
      { type: "button", id: `entry-${place}`, "aria-expanded": isOpen, onclick },
      h("strong", h("bdi", name)),
      faults.length ? h("small.error", faults[0].text) : h("small.muted", about),
    );
    return h("li", summary, isOpen && h("div.stack", fields()));
  }

  /** @type {(box: Box, place: number, name: string) => Child} */
  #fields(of, place, name) {
    const { form, draft } = this;
    const path = `rules.boxes.${place}`;
    const idHint = t("It names the box in exports and records, and cannot change once saved.");
    return [
      labelFields(form, of),
      needsFields(form, of.needs, `${path}.needs`, draft.has_colors),
      // Translators: Labels the fixed points that a box scores.
      form.number({ label: t("It scores"), path: `${path}.points`, of }),
      // Translators: Labels the choice of which dice are added to a box's fixed points.
      form.choice({ label: t("And adds"), path: `${path}.adds`, of }, ADDS),
      draft.joker !== "none" &&
        form.toggle({ label: t("It takes a joker"), path: `${path}.takes_joker`, of }),
      form.text(
        { label: t("Id"), path: `${path}.id`, of, hint: idHint, tidy: asId },
        { autocapitalize: "none", spellcheck: "false" },
      ),
      h(
        "div.actions",
        place > 0 && button(t("Move up"), () => this.#move(place, place - 1)),
        place < draft.boxes.length - 1 &&
          button(t("Move down"), () => this.#move(place, place + 1)),
        draft.boxes.length > 1 && button(t("Remove"), () => this.#remove(place, name), DANGER),
      ),
    ];
  }

  /** @type {(from: number, to: number) => void} */
  #move(from, to) {
    const { boxes } = this.draft;
    this.open = to;
    this.form.rearrange(() => boxes.splice(to, 0, ...boxes.splice(from, 1)), `entry-${to}`);
  }

  /** @type {(place: number, name: string) => Promise<void>} */
  async #remove(place, name) {
    const text = t("“{box}” will be taken off the card.", { box: name });
    if (!(await confirmed({ title: t("Remove this box?"), text, yes: t("Remove") }))) return;
    this.open = null;
    this.form.rearrange(() => this.draft.boxes.splice(place, 1), "add-box");
  }

  /** Offer a new box, and each box of the stock that the card lacks. */
  async #add() {
    const { draft } = this;
    const taken = new Set(draft.boxes.map(({ id }) => id));
    const offers = [
      { box: newBox(draft), name: t("A box of my own"), about: t("Say what it needs.") },
    ];
    for (const ruleset of this.stock) {
      for (const box of draftBoxes(ruleset).filter(({ id }) => !taken.has(id))) {
        const about = ruleset.categories.find(({ id }) => id === box.id)?.description ?? "";
        offers.push({ box, name: box.label, about });
        taken.add(box.id);
      }
    }
    const picked = await dialog(t("Add a box"), (close) =>
      h(
        "ul.entries",
        offers.map(({ box, name, about }) => {
          const pick = { type: "button", onclick: () => close(box.id) };
          return h("li", h("button.summary", pick, h("strong", name), h("small.muted", about)));
        }),
      ),
    );
    const offer = offers.find(({ box }) => box.id === picked);
    if (!offer) return;
    this.open = draft.boxes.length;
    this.form.rearrange(() => draft.boxes.push(offer.box), `entry-${this.open}`);
  }
}
