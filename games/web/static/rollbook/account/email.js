// Show whether the account's email is verified, and request the mail that verifies it.

import { get, send } from "../api/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { refreshing } from "../ui/states.js";

const REFRESH_MS = 60_000;

/** @param {AbortSignal} signal it looks again on coming back into view, as from the mail */
export function verification(signal) {
  let asked = false;

  /** @param {() => Promise<void>} refresh */
  async function load(refresh) {
    /** @type {Api.Account} */
    const { email_verified } = await get("/me");
    async function ask() {
      await send("POST", "/me/email-verifications");
      asked = true;
      await refresh();
    }
    const sent = t("A link is on its way, and works for a day. At most three are sent in an hour.");
    return [
      h(
        "div.spread",
        h(
          "p",
          email_verified ? t("Your email is verified.") : t("Your email is not verified yet."),
        ),
        !email_verified && button(asked ? t("Send it again") : t("Send me a link"), ask),
      ),
      !email_verified && h("p.muted", { role: "status" }, asked && sent),
    ];
  }

  return refreshing(load, REFRESH_MS, signal);
}
