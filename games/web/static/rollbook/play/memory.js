// Remember a few facts about this device's latest games, across reloads and restarts.

import { Stored } from "../api/storage.js";

const GAMES = 100;

/**
 * @typedef {object} Memory
 * @property {{commitment: string, beforeRolling: boolean}} [seal] the first commitment shown
 * @property {Record<number, number | null>} [faces] the face that each seat loads its dice for
 * @property {import("./moves.js").Unsent} [unsent]
 */

/** @type {Stored<Record<string, Memory>>} the least recently changed first */
const memories = new Stored("localStorage", "games");

/** @type {(id: string) => Memory} */
export const recall = (id) => memories.get()?.[id] ?? {};

/** @type {(id: string, changes: Memory) => void} */
export function remember(id, changes) {
  const others = Object.entries(memories.get() ?? {}).filter(([each]) => each !== id);
  const latest = { [id]: { ...recall(id), ...changes } };
  memories.set({ ...Object.fromEntries(others.slice(1 - GAMES)), ...latest });
}

/** @type {(guest: string, account: string) => void} */
export function handOverMoves(guest, account) {
  for (const [id, { unsent }] of Object.entries(memories.get() ?? {})) {
    if (unsent?.account === guest) remember(id, { unsent: { ...unsent, account } });
  }
}
