// Turn Web Push on and off for this device. The browser asks for permission only after a tap.

import { ApiError, get, send } from "../api/http.js";
import { me } from "../api/session.js";
import { Stored } from "../api/storage.js";
import { sleep } from "../api/time.js";
import { QUIET, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";

const WORKER_MS = 15_000;
const FAILED = t("This browser could not set up notifications. A private window never can.");

/** @type {Stored<Record<string, boolean>>} whether each account that has answered wants it here */
const wishes = new Stored("localStorage", "push");
const wish = () => wishes.get()?.[me()?.id ?? ""];
/** @param {boolean} wanted */
const setWish = (wanted) => wishes.set({ ...wishes.get(), [me()?.id ?? ""]: wanted });

export function pushState() {
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return wish() && Notification.permission === "granted" ? "on" : "off";
}

async function subscribe() {
  const worker = await Promise.race([navigator.serviceWorker.ready, sleep(WORKER_MS)]);
  if (!worker) throw new Error("There is no service worker.");
  const { pushManager } = worker;
  const options = { userVisibleOnly: true, applicationServerKey: (await get("/push-key")).key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe(); // the server's key has changed
    return pushManager.subscribe(options);
  });
  await send("PUT", "/me/push-subscription", subscription);
}

/** Subscribe again: a subscription ends with its token, and a browser may also replace it. */
export const renewPush = () => pushState() === "on" && subscribe().catch(() => {});

export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    return toast(t("The browser did not allow notifications. Its settings for this site can."));
  }
  try {
    await subscribe();
    setWish(true);
    toast(t("Notifications are on for this device."));
  } catch (error) {
    toast(error instanceof ApiError ? explain(error) : FAILED);
  }
}

export async function turnPushOff() {
  await send("DELETE", "/me/push-subscription");
  setWish(false);
}

/**
 * Offer push while the player is waiting for someone. Once answered, the offer is not repeated.
 * @type {(question: string, answered: () => unknown) => HTMLElement | null}
 */
export function pushOffer(question, answered) {
  if (!me() || pushState() !== "off" || wish() === false) return null;
  function refuse() {
    setWish(false);
    toast(t("You can turn notifications on later, under Account."));
    answered();
  }
  return h(
    "div.panel.spread",
    { "data-key": "push" },
    h("p", question),
    h(
      "div.actions",
      button(t("Notify me"), () => turnPushOn().then(answered)),
      button(t("No thanks"), refuse, QUIET),
    ),
  );
}
