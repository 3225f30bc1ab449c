// Split a replay into steps, and track the current one.

const STEP_MS = 900;
/** The lobby has nothing to show, and only the keep that was finally rolled is a step. */
const SKIPPED = [
  "game_created",
  "player_joined",
  "player_left",
  "invitation_declined",
  "dice_kept",
];

/**
 * A roll that the player had a choice about is two steps, which share its event. The first has
 * `isChoice`: it shows the dice that the player faced, and its `game` is from before the roll.
 * @typedef {Api.Frame & {isChoice?: boolean}} Step
 */

/** @type {(frames: Api.Frame[]) => Step[]} */
function stepsOf(frames) {
  return frames.flatMap((frame, index) => {
    if (SKIPPED.includes(frame.event.type)) return [];
    if (frame.event.type !== "dice_rolled") return [frame];
    const { game } = frames[index - 1];
    const hadChoice = game.turn?.dice || game.loaded_dice;
    return hadChoice ? [{ event: frame.event, game, isChoice: true }, frame] : [frame];
  });
}

export class Timeline {
  onChange = () => {};
  /** The seat whose card was asked for at this step, or 0. */
  seat = 0;
  #timer = 0;

  /**
   * @param {Api.Frame[]} frames
   * @param {number} seq the event to open at
   * @param {boolean} [atChoice] opens at the choice that led to that event, if it is a roll
   */
  constructor(frames, seq, atChoice = false) {
    this.steps = stepsOf(frames);
    this.last = this.steps.length - 1;
    this.index = this.indexOf(seq, atChoice);
  }

  get frame() {
    return this.steps[this.index];
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @type {(seq: number, atChoice?: boolean) => number} */
  indexOf(seq, atChoice = false) {
    const index = this.steps.findIndex(
      ({ event, isChoice }) => event.seq >= seq && (atChoice || !isChoice),
    );
    return index < 0 ? this.last : index;
  }

  /** @param {number} index */
  seek(index) {
    this.index = Math.min(Math.max(index, 0), this.last);
    this.peek(0);
  }

  /** @param {number} seat */
  peek(seat) {
    this.seat = seat;
    this.pause();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.onChange();
  }

  play() {
    this.seat = 0;
    if (this.index === this.last) this.index = 0;
    this.#timer = setInterval(() => {
      if (++this.index === this.last) this.pause();
      else this.onChange();
    }, STEP_MS);
    this.onChange();
  }
}
