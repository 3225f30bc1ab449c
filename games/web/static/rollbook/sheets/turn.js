// Hold the dice of a turn while they are tapped in, and the turn's earlier rolls.

export class Turn {
  /** A die that has not been entered is 0. */
  dice = [0, 0, 0, 0, 0];
  /** @type {number[] | null} the positions kept, while the player is choosing them for a reroll */
  keeping = null;
  onChange = () => {};

  /** @type {{dice: number[], keep: number[]}[]} */
  #rolls = [];
  /** Rolls that the player has said were made, and whose dice were not entered. */
  #skipped = 0;
  #rollsPerTurn;

  /** @param {number} rollsPerTurn */
  constructor(rollsPerTurn) {
    this.#rollsPerTurn = rollsPerTurn;
  }

  get isComplete() {
    return this.dice.every(Boolean);
  }

  /** Whether the dice can go in a box. */
  get isReady() {
    return this.isComplete && !this.keeping;
  }

  /** The most rolls that can be left, given those that were entered. */
  get mostRollsLeft() {
    return this.#rollsPerTurn - 1 - this.#rolls.length;
  }

  get rollsLeft() {
    return this.mostRollsLeft - this.#skipped;
  }

  set rollsLeft(left) {
    this.#skipped = this.mostRollsLeft - left;
  }

  /** The review counts rolls from the turn's first, so a list with gaps would mislead it. */
  get earlierRolls() {
    return this.#rolls.length && !this.#skipped ? this.#rolls : undefined;
  }

  /** @param {number} face of the next die. After a keep, it is the first die of the new roll. */
  add(face) {
    const { dice, keeping: keep } = this;
    if (keep && keep.length < dice.length) {
      this.#rolls.push({ dice, keep: keep.toSorted() });
      this.dice = dice.map((each, position) => (keep.includes(position) ? each : 0));
      this.keeping = null;
    }
    if (this.isComplete) return;
    this.dice = this.dice.with(this.dice.indexOf(0), face);
    this.onChange();
  }

  /** @param {number} position of a die to keep or let go, or else to enter again */
  tapDie(position) {
    const { keeping } = this;
    if (keeping?.includes(position)) this.keeping = keeping.filter((each) => each !== position);
    else if (keeping) this.keeping = [...keeping, position];
    else if (this.dice[position]) {
      // A kept die that is mistyped was mistyped in the rolls before too, so they are dropped.
      if (this.#rolls.at(-1)?.keep.includes(position)) {
        this.#skipped += this.#rolls.splice(0).length;
      }
      this.dice = this.dice.with(position, 0);
    }
    this.onChange();
  }

  /** @param {number[]} positions */
  startKeeping(positions) {
    this.keeping = positions;
    this.onChange();
  }

  stopKeeping() {
    this.keeping = null;
    this.onChange();
  }
}
