// Copy links and download files.

import { request, unreachable } from "../api/http.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { toast } from "./notices.js";

/** @type {(label: string, url: string) => HTMLElement} */
export function linkField(label, url) {
  const input = { readonly: true, value: url };
  return h("label.field", label, h("input", input, { onclick: (event) => event.target.select() }));
}

/** @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
    toast(t("Link copied."));
  } catch {
    // A plain-http address has no clipboard.
    await dialog(t("Copy this link"), () => linkField(t("Link"), url));
  }
}

/**
 * Save what a route gives. A plain link would not send the token.
 * @param {string} path under /api/v1
 * @param {string} name
 */
export async function download(path, name) {
  toast(t("Fetching {file}…", { file: name }));
  const href = URL.createObjectURL(await (await request("GET", path)).blob().catch(unreachable));
  h("a", { href, download: name }).click();
  toast(t("Fetched {file}.", { file: name }));
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
