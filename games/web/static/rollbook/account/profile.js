// Edit the player's display name and who sees their profile, and offer a guest a name.

import { send } from "../api/http.js";
import { me, setAccount } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { serially } from "../api/time.js";
import { playerName } from "../table/names.js";
import { QUIET, button, radios } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { visit } from "../ui/router.js";
import { panel } from "../ui/tables.js";

/** @type {Record<string, string>} */
const EFFECTS = {
  public: t("Anyone can find you, and see your name and your stats."),
  friends: t(
    "Only friends can find you and see your stats. Others see your name only at a table, on a score sheet or in a club that you share.",
  ),
  private: t(
    "Nobody can find you or see your stats. Your name is shown only in your friends’ lists, and at a table, on a score sheet or in a club that you share.",
  ),
};

/** @type {Stored<string>} the id of the guest who has turned the offer down */
const declined = new Stored("localStorage", "nameless");

/** @type {(account: Api.Account, saved: () => unknown) => HTMLElement} */
function nameForm({ display_name }, saved) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    /** @type {Api.Account} */
    const account = await send("PATCH", "/me", values);
    setAccount(account);
    toast(t("Others see you as {name}.", { name: playerName(account) }));
    await saved();
  }
  const input = { value: display_name, required: false, autocapitalize: "words", dir: "auto" };
  const hint = t("Up to 40 characters. Leave it empty to have none.");
  return form(t("Use this name"), save, field(t("Display name"), "display_name", input, hint));
}

/** @param {Api.Account} account */
export function profile(account) {
  const audience = h("div.stack");
  let [saved, chosen] = [account.profile, account.profile];

  const save = serially(async () => {
    const sent = chosen;
    try {
      setAccount(await send("PATCH", "/me", { profile: sent }));
      saved = sent;
      toast(t("Saved."));
    } finally {
      if (chosen === sent) chosen = saved;
      draw();
    }
  });

  /** @param {string} value */
  function pick(value) {
    chosen = /** @type {Api.ProfileVisibility} */ (value);
    draw();
    save();
  }

  function draw() {
    /** @type {[string, string][]} */
    const choices = [
      ["public", t("Everybody")],
      ["friends", t("My friends")],
      ["private", t("Just me")],
    ];
    redraw(
      audience,
      radios({ label: t("Who sees my profile"), choices, value: chosen, pick }),
      h("small.muted", EFFECTS[chosen]),
    );
  }

  draw();
  return panel(t("Profile"), nameForm(account, visit), audience);
}

/**
 * Offer a name to a guest who is meeting other people. Once answered, the offer is not repeated.
 * @param {() => unknown} answered
 * @param {AbortSignal} [signal] closes the form, so that it is never in the way of a move
 */
export function nameOffer(answered, signal) {
  const account = me();
  if (!account?.is_guest || account.display_name || declined.get() === account.id) return null;
  const choose = async () => {
    const content = (/** @type {(answer?: string) => void} */ close) =>
      nameForm(account, () => close("saved"));
    if (await dialog(t("What should others call you?"), content, signal)) await answered();
  };
  const refuse = () => {
    declined.set(account.id);
    toast(t("You can choose a name later, under Account."));
    answered();
  };
  return h(
    "div.panel.spread",
    { "data-key": "name" },
    h("p", t("Other players see only a guest number for you.")),
    h(
      "div.actions",
      button(t("Choose a name"), choose),
      button(tx("offer", "Skip"), refuse, QUIET),
    ),
  );
}
