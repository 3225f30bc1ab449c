// Tell fast games from slow ones.

const FAST_SECONDS = 300;

/**
 * Say whether a clock is so short that a game must not start while its creator is away.
 * @param {number | null} turnSeconds
 */
export const isFast = (turnSeconds) => turnSeconds !== null && turnSeconds <= FAST_SECONDS;
