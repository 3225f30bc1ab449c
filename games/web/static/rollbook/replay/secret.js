// Recompute what follows from a game's secret: its commitment, and each die.

/** The largest multiple of both 6 and 7 that a byte can reach. */
const FAIR_LIMIT = 252;

/** @param {string} hex */
const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @type {(key: CryptoKey, message: string, loadedFace: number | null) => Promise<number>} */
export async function recompute(key, message, loadedFace) {
  const digest = await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(message));
  const byte = new Uint8Array(digest).find((each) => each < FAIR_LIMIT) ?? NaN;
  if (loadedFace === null) return (byte % 6) + 1;
  return byte % 7 === 6 ? loadedFace : (byte % 7) + 1;
}

/**
 * Return a test of whether a commitment is the secret's, and a way to make the key that throws its dice.
 * @param {string} hex the secret
 */
export async function openSecret(hex) {
  const secret = bytes(hex);
  const digest = String(new Uint8Array(await crypto.subtle.digest("SHA-256", secret)));
  const hmac = { name: "HMAC", hash: "SHA-256" };
  return {
    seals: (/** @type {string} */ commitment) => String(bytes(commitment)) === digest,
    makeKey: () => crypto.subtle.importKey("raw", secret, hmac, false, ["sign"]),
  };
}
