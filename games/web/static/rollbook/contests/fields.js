// Share the details of a contest's name and times between the forms that create and edit one.

import { ApiError } from "../api/http.js";
import { t } from "../ui/language.js";

export const NAME_INPUT = { autocapitalize: "sentences", autocomplete: "off" };

/** @type {Record<string, string>} by field */
const FAULTS = {
  name: t("Give it a name of up to 80 characters."),
  starts_at: t("Choose a date and a time, or leave it empty."),
  ends_at: t("Choose a time that is still to come, after the start and within 31 days."),
};

/**
 * Reword the API's errors about these fields. One that refuses a name already says why.
 * @param {unknown} error
 */
export function inPlayersWords(error) {
  for (const fault of error instanceof ApiError ? error.errors : []) {
    if (fault.code !== "name_not_allowed") fault.detail = FAULTS[fault.field] ?? fault.detail;
  }
  throw error;
}
