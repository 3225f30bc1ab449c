// List the devices that are signed in to the account, and sign them out.

import { getAll, send } from "../api/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago, day } from "../ui/format.js";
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
  return `${browser ?? "An app"}${system ? ` on ${system}` : ""}`;
}

/** @type {(device: Api.Device, refresh: () => Promise<void>) => HTMLElement} */
function line({ id, device, current, created_at, last_used_at }, refresh) {
  async function signOut() {
    await send("DELETE", `/tokens/${id}`);
    toast("That device is signed out.");
    await refresh();
  }
  const history = `Signed in ${day(created_at)}, used ${ago(last_used_at)}`;
  return h(
    "li.spread",
    { "data-key": id },
    h("div.device", h("p", deviceName(device)), h("small.muted", history)),
    current ? h("span.tag", "This device") : button("Sign it out", signOut),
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
