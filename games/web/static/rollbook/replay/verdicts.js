// Define the errors that the audit of a game's record can throw.

/** The record is wrong. */
export class Forged extends Error {}
/** The record may be right, but this page cannot tell. */
export class Beyond extends Error {}

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(holds: unknown, fault: string) => asserts holds} */
export function insist(holds, fault) {
  if (!holds) throw new Forged(fault);
}
