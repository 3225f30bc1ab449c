// Audit the events before the first turn: who joined, who left, and whose seat was dropped.

import { t } from "../ui/language.js";
import { insist, same } from "./verdicts.js";

/** @typedef {Api.SeatPlan & {held: boolean, declined: boolean}} Chair */

/** @param {Chair} chair */
const isVacant = ({ kind, declined }) => kind === "open" && !declined;

export class Seating {
  /** @param {Api.GameCreated} created */
  constructor(created) {
    this.created = created;
    /** @type {Chair[]} */
    this.chairs = created.seats.map((plan) => ({
      ...plan,
      held: Boolean(plan.account_id),
      declined: false,
    }));
  }

  /** Whether those who declined have left the host nobody to play. */
  get isDeserted() {
    const gone = this.chairs.filter(({ declined }) => declined).map((chair) => chair.account_id);
    const rest = this.chairs.filter(
      ({ account_id, host_id }) => !gone.includes(account_id ?? host_id),
    );
    return gone.length > 0 && rest.length === 1;
  }

  /** @param {Api.Event} event someone's joining, leaving or declining */
  change({ type, seat, by, data }) {
    const who = /** @type {Api.PlayerLeft} */ (data).account_id;
    const [chair, where] = [this.chairs[Number(seat) - 1], { seat: Number(seat) }];
    const waiting = this.chairs.some(isVacant) && !this.isDeserted;
    insist(chair && who && waiting, t("Seat {seat} changes hands when no seat was open.", where));
    const authors = type === "player_joined" ? ["player"] : ["player", "system"];
    insist(authors.includes(by), t("Seat {seat} changes hands by the wrong hand.", where));
    const theirs = chair.account_id === who;
    if (type === "invitation_declined") {
      insist(
        isVacant(chair) && theirs,
        t("Seat {seat} is declined by someone it was not held for.", where),
      );
      chair.declined = true;
    } else if (type === "player_joined") {
      const isNew = !chair.account_id && this.chairs.every((each) => each.account_id !== who);
      insist(
        isVacant(chair) && (theirs || isNew),
        t("Seat {seat} is taken, though it was not open.", where),
      );
      Object.assign(chair, { kind: "account", account_id: who });
    } else {
      const ownsIt = who === this.created.creator_id && !this.created.policy?.waits_for_all;
      const mayLeave = chair.kind === "account" && theirs && !ownsIt;
      insist(mayLeave, t("Seat {seat} is left by someone who could not leave it.", where));
      Object.assign(chair, { kind: "open", account_id: chair.held ? who : null });
    }
  }

  /**
   * Check the event that starts the game, and return the seats that stay in it.
   * @type {(event: Api.Event) => Chair[]}
   */
  start({ by, data }) {
    const { dropped_seats, rated_seats } = /** @type {Api.GameStarted} */ (data);
    const due = by === (this.chairs.some(isVacant) ? "player" : "system") && !this.isDeserted;
    insist(due, t("The game starts when it could not."));
    const present = this.chairs.filter(({ kind }) => kind === "account").map((c) => c.account_id);
    const staying = this.chairs.filter(
      ({ kind, host_id }) => kind === "account" || kind === "bot" || present.includes(host_id),
    );
    const dropped = this.chairs.flatMap((chair, at) => (staying.includes(chair) ? [] : [at + 1]));
    insist(same(dropped, dropped_seats), t("The game starts without the wrong seats."));
    const ratable =
      !this.created.friendly &&
      new Set(rated_seats).size > 1 &&
      rated_seats.every((seat) => staying[seat - 1]?.kind === "account");
    insist(ratable || !rated_seats.length, t("The game is rated, though it could not be."));
    return staying;
  }
}
