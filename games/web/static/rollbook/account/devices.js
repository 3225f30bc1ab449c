// List the devices that are signed in to the account, and sign them out.

import { getAll, send } from "../api/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago, day } from "../ui/format.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { refreshing } from "../ui/states.js";

const REFRESH_MS = 60_000;
// The order matters, because each browser's User-Agent also names those listed after it.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** @param {string} agent a User-Agent header */
function deviceName(agent) {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (kinds) => Object.entries(kinds).find(([, pattern]) => pattern.test(agent))?.[0],
  );
  if (!system) return browser ?? t("An app");
  // Translators: As in "Firefox on Android".
  if (browser) return t("{browser} on {system}", { browser, system });
  return t("An app on {system}", { system });
}

/** @type {(device: Api.Device, refresh: () => Promise<void>) => HTMLElement} */
function line({ id, device, current, created_at, last_used_at }, refresh) {
  async function signOut() {
    await send("DELETE", `/tokens/${id}`);
    toast(t("That device is signed out."));
    await refresh();
  }
  // Translators: {when} is "just now", a time such as "3 days ago", or a date.
  const history = t("Signed in {date}, used {when}", {
    date: day(created_at),
    when: ago(last_used_at),
  });
  return h(
    "li.spread",
    { "data-key": id },
    h("div.device", h("p", deviceName(device)), h("small.muted", history)),
    current ? h("span.tag", t("This device")) : button(t("Sign it out"), signOut),
  );
}

/** @param {AbortSignal} signal */
export function devices(signal) {
  /** @param {() => Promise<void>} refresh */
  async function load(refresh) {
    const lines = (await getAll("/tokens")).map((device) => line(device, refresh));
    return h("ul.roster", lines);
  }
  return refreshing(load, REFRESH_MS, signal);
}
