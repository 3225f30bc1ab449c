// Pass a sheet on to other people's phones, and ask a newcomer which column is theirs.

import { QUIET, button, radios } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { t, tx } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { qrCode } from "../ui/qr-code.js";
import { copyLink, linkField } from "../ui/sharing.js";
import { sheetPath } from "./words.js";

/** @import { LiveSheet } from "./live-sheet.js" */

/** @param {LiveSheet} live */
async function withdrawLinks(live) {
  const text = t("Everyone who came by a link loses this sheet, until you share it again.");
  if (!(await confirmed({ title: t("Withdraw the links?"), text, yes: t("Withdraw them") })))
    return;
  await live.edit({ new_codes: true });
  toast(t("The old links no longer work."));
}

/** @param {LiveSheet} live */
export function invite(live) {
  const { sheet, mayWrite } = live;
  const shown = h("div.stack.sheet-link");
  /** @param {string} right */
  function show(right) {
    const writes = right === "write";
    const link = location.origin + sheetPath(sheet.id, writes ? sheet.edit_code : sheet.share_code);
    const label = writes
      ? t("Anyone with this link can fill in and correct boxes")
      : t("Anyone with this link can watch");
    redraw(
      shown,
      qrCode(link, writes ? t("QR code to fill in this sheet") : t("QR code to watch this sheet")),
      linkField(label, link),
      button(t("Copy link"), () => copyLink(link)),
    );
  }
  const value = mayWrite && sheet.status === "open" ? "write" : "watch";
  /** @type {import("../ui/controls.js").Choice[]} */
  const choices = [
    ["write", tx("others may", "Fill in")],
    ["watch", tx("others may", "Only watch")],
  ];
  show(value);
  return dialog(t("Share this sheet"), () => [
    mayWrite && radios({ label: t("Others may"), choices, value, pick: show }),
    shown,
    live.isOwner && button(t("Withdraw the links"), () => withdrawLinks(live), QUIET),
  ]);
}

/** @param {LiveSheet} live whether the visitor came by a link to write, and has yet to say who they are */
export const isNewcomer = (live) =>
  live.mayWrite && !live.isOwner && !live.linked && live.saved.column === undefined;

/**
 * The visitor becomes a guest here, while they have a network, so that they can go on without one.
 * @param {LiveSheet} live
 */
export async function chooseColumn(live) {
  /** @param {(answer?: string) => void} close */
  const content = (close) => [
    h("p.muted", t("This phone then keeps that column in view.")),
    h(
      "div.chips",
      live.columns.map(({ player, name }) =>
        button(h("bdi.name", name), () => close(String(player.number))),
      ),
    ),
    button(t("I keep score for everyone"), () => close("0")),
  ];
  const answer = await dialog(t("Which column is yours?"), content);
  if (answer && (await live.becomeWriter())) live.update({ column: Number(answer) || null });
}
