// Recomputing every die from the published secret, trusting nothing but the game's events.

import { get } from "../api/http.js";
import { PRIMARY, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { saveJson } from "../ui/sharing.js";

const SCHEME = 1;
/** The largest multiple of both 6 and 7 that a byte can reach. */
const FAIR_LIMIT = 252;

/** @param {string} hex */
const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @type {(key: CryptoKey, message: string, loadedFace: number | null) => Promise<number>} */
async function recompute(key, message, loadedFace) {
  const digest = await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(message));
  const byte = new Uint8Array(digest).find((each) => each < FAIR_LIMIT) ?? NaN;
  if (!loadedFace) return (byte % 6) + 1;
  return byte % 7 === 6 ? loadedFace : (byte % 7) + 1;
}

/** @type {(events: Api.Event[], secretHex: string) => Promise<{fair?: boolean, text: string}>} */
async function check(events, secretHex) {
  const created = /** @type {Api.GameCreated} */ (events[0].data);
  if (!crypto.subtle || created.dice_scheme !== SCHEME) {
    const why = crypto.subtle
      ? "This game’s dice are of a newer scheme"
      : "Browsers need https for this";
    return { text: `${why}. Download the record and run “rollbook verify” on it.` };
  }
  const secret = bytes(secretHex);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", secret));
  if (String(digest) !== String(bytes(created.commitment))) {
    return { fair: false, text: "The secret is not the one that the server committed to." };
  }
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", secret, hmac, false, ["sign"]);
  let [thrown, before] = [0, /** @type {number[]} */ ([])];
  for (const { type, seat, data } of events) {
    if (type !== "dice_rolled") continue;
    const { round, roll, dice, kept, loaded_face, entropy } = /** @type {Api.DiceRolled} */ (data);
    for (const [position, face] of dice.entries()) {
      const message = `${seat}:${round}:${roll}:${position}:${entropy}`;
      const held = roll > 1 && kept.includes(position);
      const due = held ? before[position] : await recompute(key, message, loaded_face);
      if (face !== due) {
        const where = `Seat ${seat}, round ${round}, roll ${roll}, die ${position + 1}`;
        return { fair: false, text: `${where} shows ${face} but should show ${due}.` };
      }
      if (!held) thrown++;
    }
    before = dice;
  }
  return { fair: true, text: `All ${number(thrown)} dice match, and so does the commitment.` };
}

/** @type {(game: Api.Game, events: Api.Event[], code: string | null) => HTMLElement} */
export function fairness({ id, fairness: { commitment, secret } }, events, code) {
  const result = h("p.result", { role: "status" });
  async function run() {
    const { fair, text } = await check(events, secret ?? "");
    result.dataset.fair = String(fair);
    result.textContent = text;
  }
  const save = async () =>
    saveJson(`rollbook-${id}.json`, await get(`/games/${id}/record`, { code }));
  return h(
    "section.panel.stack",
    h("h2", "Were the dice fair?"),
    h(
      "p.muted",
      "The server committed to a secret before the first roll, and every die follows from it. ",
      "Now that it is published, your browser can throw them all again.",
    ),
    h(
      "dl.notes",
      h("dt", "Commitment"),
      h("dd", h("code", commitment)),
      h("dt", "Secret"),
      h("dd", h("code", secret)),
    ),
    h("div.actions", button("Check every die", run, PRIMARY), button("Download the record", save)),
    result,
  );
}
