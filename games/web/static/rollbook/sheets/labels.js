// Keep the box labels of the sheets on this device in the page's language.

import { ApiError } from "../api/http.js";
import { rulesetNamed } from "../api/rulesets.js";
import { serially } from "../api/time.js";
import { language } from "../ui/language.js";
import { savedSheets, updateSaved } from "./device.js";

/** Until this succeeds a sheet keeps its old labels, so that it can still be filled in offline. */
const relabel = serially(async () => {
  for (const saved of savedSheets().filter((each) => each.language !== language)) {
    try {
      updateSaved(saved.sheet.id, { ruleset: await rulesetNamed(saved.ruleset.id), language });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.transient) return;
    }
  }
});

export function keepLabelling() {
  addEventListener("online", relabel);
  relabel();
}
