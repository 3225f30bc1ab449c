// Invite people to a club, and join one.

import { mustSignIn, signInOffer } from "../account/closed-site.js";
import { signInLink } from "../account/returning.js";
import { me } from "../api/session.js";
import { beSomeone } from "../play/sitting.js";
import { PRIMARY, QUIET, button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reword } from "../ui/errors.js";
import { field, form } from "../ui/forms.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { qrCode } from "../ui/qr-code.js";
import { copyLink, linkField } from "../ui/sharing.js";
import { NAME_INPUT, clubPath, isAdmin } from "./words.js";

/** @import { LiveClub } from "./live-club.js" */

/** @param {LiveClub} live */
async function renewLink(live) {
  const text = t("The old link and its QR code stop working. Members stay in the club.");
  if (await confirmed({ title: t("Make a new link?"), text, yes: t("Make a new link") })) {
    await live.change("POST", "/renew-code");
  }
  await invite(live);
}

/** @type {(live: LiveClub) => Promise<string>} */
export function invite(live) {
  const { id, visibility, share_code } = live.club;
  const isPrivate = visibility === "private";
  const link = location.origin + clubPath(id, { code: isPrivate ? share_code : null });
  return dialog(t("Invite people"), () => [
    h("div.invitation-code", qrCode(link, t("QR code to join this club"))),
    linkField(
      isPrivate
        ? t("Anyone who has this link can see the club and join")
        : tx("web address", "Link"),
      link,
    ),
    h(
      "div.actions",
      isPrivate && isAdmin(live.club) && button(t("New link…"), () => renewLink(live), QUIET),
      button(t("Copy link"), () => copyLink(link), PRIMARY),
    ),
  ]);
}

/** @param {LiveClub} live a guest has no name of their own, so the club would not know them */
const askForName = (live) =>
  dialog(t("What does the club call you?"), (close) =>
    form(
      t("Save"),
      ({ name }) => live.change("PATCH", "/members/me", { name }).then(() => close()),
      field(t("Your name"), "name", NAME_INPUT),
    ),
  );

/** @param {LiveClub} live */
async function join(live) {
  if (!(await beSomeone())) return;
  const refusals = reword({ not_available: t("This club is not open to you.") });
  await live.change("POST", "/join").catch(refusals);
  toast(t("You are in the club."));
  if (me()?.is_guest && !live.signal.aborted) await askForName(live);
}

/** @param {LiveClub} live */
export const joinOffer = (live) =>
  mustSignIn()
    ? h("div.stack", signInOffer())
    : h(
        "div.actions",
        button(me() ? t("Join the club") : t("Join as a guest"), () => join(live), PRIMARY),
        !me() && signInLink("a.button", t("Sign in to join")),
      );
