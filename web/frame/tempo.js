/** How fast a match is shown, so that watching never costs a player their time. */

/** @import { Match } from "../../clients/js/api.js" */

import { hurry } from "../kit/motion.js";
import { isDue } from "./words.js";

// Once the player's clock is running, what is left to show goes this much faster, for this long.
const HASTE = 3;
const CATCH_UP_MS = 1200;
// Long enough for a move to cross a slow network.
const LAST_CALL_MS = 2500;
const NO_HURRY_MS = 3_600_000;

/**
 * Counted from the server's own time, since a phone's may be wrong by minutes.
 * @type {(clock: Match["clock"], time?: string | null) => number}
 */
export const until = ({ now }, time) => (time ? Date.parse(time) - Date.parse(now) : Infinity);

/**
 * How long the player had to act when `match` was read, or null if no clock was running for them.
 * @param {Match} match
 */
function timeLeft(match) {
  const { clock, you } = match;
  if (!isDue(match) || clock.paused) return null;
  const own = clock.remaining_ms?.[you ?? -1] ?? until(clock, clock.deadline);
  const left = Math.min(own, until(clock, clock.phase_deadline));
  return left < NO_HURRY_MS ? left : null;
}

export class Tempo {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #catchUp;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lastCall;
  #skipping = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => {
      clearTimeout(this.#lastCall);
      this.rest();
    });
  }

  /** @param {Match} newest A version that has arrived, and has yet to be shown. */
  heard(newest) {
    if (this.#skipping || this.#catchUp || timeLeft(newest) === null) return;
    hurry(this, HASTE);
    this.#catchUp = setTimeout(() => this.skip(), CATCH_UP_MS);
  }

  skip() {
    this.#skipping = true;
    hurry(this, Infinity);
  }

  /** Everything that has arrived is on screen. */
  rest() {
    clearTimeout(this.#catchUp);
    this.#catchUp = undefined;
    this.#skipping = false;
    hurry(this, 1);
  }

  /**
   * Calls `then` just before the player's time in this version is up.
   * @type {(match: Match, readAt: number, then: () => void) => void}
   */
  beforeDeadline(match, readAt, then) {
    clearTimeout(this.#lastCall);
    const left = timeLeft(match);
    if (left === null) return;
    this.#lastCall = setTimeout(then, left - LAST_CALL_MS - (performance.now() - readAt));
  }
}
