// Links and files to take away.

import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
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
    toast("Link copied.");
  } catch {
    // A plain-http address has no clipboard.
    await dialog("Copy this link", () => linkField("Link", url));
  }
}

/** @type {(name: string, data: unknown) => void} */
export function saveJson(name, data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
