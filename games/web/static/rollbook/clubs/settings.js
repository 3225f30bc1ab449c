// The forms that make a club and change it.

import { give } from "../api/commands.js";
import { send } from "../api/http.js";
import { DANGER, button, checkbox } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { NAME_INPUT, clubPath } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

/** @type {(action: string, club: Api.Club | null, save: (body: object) => Promise<unknown>) => HTMLElement} */
function clubForm(action, club, save) {
  let isPublic = club?.visibility === "public";
  let membersKeepScore = club?.members_keep_score ?? false;
  const prose = { autocapitalize: "sentences", spellcheck: "true", required: false };
  return form(
    action,
    ({ name, description }) =>
      save({
        name,
        description,
        visibility: isPublic ? "public" : "private",
        members_keep_score: membersKeepScore,
      }),
    field(t("Name"), "name", { ...NAME_INPUT, value: club?.name }),
    field(t("Description (optional)"), "description", { ...prose, value: club?.description }),
    checkbox(t("Public: anyone can see it and join"), isPublic, (on) => (isPublic = on)),
    checkbox(
      t("Any member may keep score with real dice, not only admins"),
      membersKeepScore,
      (on) => (membersKeepScore = on),
    ),
  );
}

export const startClub = () =>
  dialog(t("Start a club"), () =>
    clubForm(t("Start the club"), null, async (body) =>
      go(clubPath((await give("/clubs", body)).id)),
    ),
  );

/** @param {LiveClub} live */
async function deleteClub(live) {
  const text = t(
    "Its standings, seasons and knock-outs go for good. The games and sheets stay with their players.",
  );
  if (!(await confirmed({ title: t("Delete this club?"), text, yes: t("Delete the club") })))
    return;
  await send("DELETE", live.path(""));
  await go("/clubs", { replace: true });
}

/** @param {LiveClub} live */
export const editClub = (live) =>
  dialog(t("Club settings"), (close) => [
    clubForm(t("Save"), live.club, (body) => live.change("PATCH", "", body).then(() => close())),
    live.club.me?.role === "owner" &&
      h(
        "div.actions",
        button(t("Delete the club…"), () => deleteClub(live), DANGER),
      ),
  ]);
