// Register the service worker, which lets the client open offline as an installed app.

import { language } from "./language.js";
import { go, reloadAtNextVisit } from "./router.js";

const WORKER = "/service-worker.js";

export async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) return; // browsers keep it to https and localhost
  let controlled = workers.controller !== null;
  workers.oncontrollerchange = () => {
    if (controlled) reloadAtNextVisit();
    controlled = true;
    // The page fetched its catalogue before this worker was there to keep a copy.
    workers.controller?.postMessage({ language });
  };
  // A notification was tapped.
  workers.onmessage = ({ data }) => data.open !== location.pathname && go(data.open);
  const types = Reflect.get(window, "trustedTypes");
  const policy = types?.createPolicy("service-worker", { createScriptURL: () => WORKER });
  // Registration fails in some private windows. The client then still works while online.
  const registration = await workers
    .register(policy?.createScriptURL("") ?? WORKER)
    .catch(() => {});
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
}
