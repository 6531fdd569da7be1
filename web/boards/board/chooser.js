/** Narrows the server's list of moves to one, by taps and drags on a grid. */

/**
 * @typedef {object} Move
 * @property {"place" | "move" | "remove" | "stop"} type
 * @property {string} [at]
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [promotion]
 * @property {string} [capture]
 */

export class Chooser {
  /** @type {Move[]} */
  legal = [];
  /** @type {string | undefined} */
  lifted;
  /** @type {Move[]} Moves between the same two points, of which the player must pick one. */
  rivals = [];
  #play;
  #changed;

  /**
   * @param {(move: Move) => unknown} play
   * @param {() => void} changed
   */
  constructor(play, changed) {
    this.#play = play;
    this.#changed = changed;
  }

  /** @type {(legal: Move[], lifted?: string) => void} */
  offer(legal, lifted) {
    this.legal = legal;
    this.lift(lifted);
  }

  /** @param {string} [at] */
  lift(at) {
    this.lifted = this.canLift(at) ? at : undefined;
    this.rivals = [];
    this.#changed();
  }

  /** @param {string} [at] */
  canLift(at) {
    return at !== undefined && this.legal.some((move) => move.from === at);
  }

  /**
   * The moves that pressing a point would make.
   * @param {string} at
   */
  endingAt(at) {
    const { lifted } = this;
    return this.legal.filter((move) =>
      lifted ? move.from === lifted && move.to === at : move.at === at,
    );
  }

  /** @param {string} at */
  press(at) {
    const moves = this.endingAt(at);
    if (moves.length === 0) return this.lift(at === this.lifted ? undefined : at);
    if (moves.length === 1) return this.send(moves[0]);
    // A queen is nearly always what is wanted, so she comes first and takes the focus.
    const place = (/** @type {Move} */ move) => "qrbn".indexOf(move.promotion ?? "q");
    this.rivals = moves.sort((one, other) => place(one) - place(other));
    this.#changed();
  }

  /**
   * Offers nothing more until the next drawing, which follows an answer of either kind.
   * @param {Move} move
   */
  send(move) {
    this.offer([]);
    this.#play(move);
  }
}
