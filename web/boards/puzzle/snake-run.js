/** Keeps a snake moving in real time, and reports its ticks to the server in batches. */

/** @import { Table } from "../contract.js" */
/** @import { Direction } from "./cabinet.js" */
/** @import { View } from "./snake-steps.js" */

import { STEPS } from "./cabinet.js";
import { stepped } from "./snake-steps.js";

const LONGEST_BATCH = 50;
const BATCH_MS = 900;
// How far the snake may get ahead of the server's last answer.
const LEAD_MS = 8000;
// A ranked run is timed from when its first batch arrives, and may never be 2 s ahead of that.
const FIRST_LEAD_MS = 1500;
// After a hold-up, a ranked run makes up time with ticks this much shorter, and never in a leap.
const HURRY = 0.8;

export class Run {
  running = false;
  /** @type {Direction[]} The heading at each tick that the server has yet to confirm. */
  #unconfirmed = [];
  /** @type {Direction[]} Turns to come, one a tick, so that two quick presses make a U-turn. */
  #turns = [];
  #sending = false;
  #dueAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #confirmed;
  #table;
  #changed;

  /**
   * @param {Table} table
   * @param {View} view
   * @param {(from?: View) => void} changed Given the view before, if the change was a tick.
   */
  constructor(table, view, changed) {
    this.#table = table;
    this.#changed = changed;
    this.#confirmed = view;
    /** As the player sees it. */
    this.view = view;
    table.signal.addEventListener("abort", () => this.#halt());
  }

  /** Whether the player has already been shown what the server says next. */
  get ahead() {
    return this.#unconfirmed.length > 0;
  }

  /**
   * Takes the server's word, and plays the ticks that it has not seen on top.
   * @param {View} view
   * @param {boolean} canAct
   */
  confirm(view, canAct) {
    const gained = view.tick - this.#confirmed.tick;
    if (!canAct || view.crashed || gained < 0 || gained > this.#unconfirmed.length) this.#forget();
    // Time spent waiting for the first answer is not owed.
    if (this.#confirmed.tick === 0) this.#dueAt = Math.max(this.#dueAt, performance.now());
    this.#unconfirmed.splice(0, gained);
    this.#confirmed = view;
    this.view = this.#unconfirmed.reduce(stepped, view);
  }

  /** @param {Direction} direction */
  steer(direction) {
    const last = STEPS[this.#turns.at(-1) ?? this.view.direction];
    const sideways = last.x * STEPS[direction].x + last.y * STEPS[direction].y === 0;
    if (sideways && this.#turns.length < 2) this.#turns.push(direction);
    this.start();
  }

  start() {
    if (this.running || this.view.crashed) return;
    this.running = true;
    this.#dueAt = performance.now();
    this.#tick();
  }

  pause() {
    if (!this.running || this.#table.ranked) return;
    this.#halt();
    this.#changed();
    this.#report();
  }

  #halt() {
    this.running = false;
    this.#turns = [];
    clearTimeout(this.#timer);
  }

  #forget() {
    this.#halt();
    this.#unconfirmed = [];
    this.view = this.#confirmed;
  }

  /** Whether nothing more can be foreseen until the server answers. */
  get #stalled() {
    const { view } = this;
    const { options, ranked } = this.#table;
    const lead = ranked && this.#confirmed.tick === 0 ? FIRST_LEAD_MS : LEAD_MS;
    const tooFar = this.#unconfirmed.length * options.tick_ms >= lead;
    return tooFar || view.crashed || !view.food || view.tick >= options.max_ticks;
  }

  #tick() {
    const { options, ranked } = this.#table;
    const now = performance.now();
    if (!this.#stalled) {
      const from = this.view;
      const direction = this.#turns.shift() ?? from.direction;
      this.#unconfirmed.push(direction);
      this.view = stepped(from, direction);
      this.#dueAt = (ranked ? this.#dueAt : now) + options.tick_ms;
      this.#changed(from);
    }
    const wait = Math.max(this.#dueAt - now, options.tick_ms * HURRY);
    this.#timer = setTimeout(() => this.#tick(), wait);
    this.#report();
  }

  async #report() {
    const { tick, direction, score } = this.#confirmed;
    const headings = this.#unconfirmed.slice(0, LONGEST_BATCH);
    const full = headings.length * this.#table.options.tick_ms >= BATCH_MS;
    const urgent = tick === 0 || this.view.score > score || this.#stalled || !this.running;
    if (this.#sending || !headings.length || !(full || urgent)) return;
    const turns = headings
      .map((heading, at) => ({ at, direction: heading }))
      .filter((turn) => turn.direction !== (headings[turn.at - 1] ?? direction));
    this.#sending = true;
    const taken = await this.#table.play({ type: "advance", tick, ticks: headings.length, turns });
    this.#sending = false;
    if (taken) {
      this.#report();
    } else {
      this.#forget();
      this.#changed();
    }
  }
}
