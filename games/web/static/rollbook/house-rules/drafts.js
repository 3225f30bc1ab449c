// Keep unsaved rules on this device. There is a draft for each ruleset that was started from, so
// that opening the editor on another one overwrites nothing.

import { Stored } from "../api/storage.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{address: string, origin: string, draft: Draft}} Kept `origin` names its first rules */

const MOST_DRAFTS = 20;

/** @type {Stored<Kept[]>} the latest first */
const stored = new Stored("localStorage", "drafts");

export const keptDrafts = () => stored.get() ?? [];

/** @param {string} address of the editor */
export const draftAt = (address) => keptDrafts().find((kept) => kept.address === address);

/** @param {string} address */
const allBut = (address) => keptDrafts().filter((kept) => kept.address !== address);

/** @param {Kept} kept */
export const keepDraft = (kept) =>
  stored.set([kept, ...allBut(kept.address)].slice(0, MOST_DRAFTS));

/** @param {string} address */
export const dropDraft = (address) => stored.set(allBut(address));
