/** Who is playing, how they stand, and their clocks. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { SeatLook } from "../boards/contract.js" */

import { fill, html } from "../kit/dom.js";
import { term, tr } from "../kit/language.js";
import { pointCount } from "../kit/words.js";
import { until } from "./tempo.js";
import { seatNames } from "./words.js";

const URGENT_MS = 10_000;

export class Seats {
  element = html("ul", { class: "seats", part: "seats", "aria-label": tr("Players") });
  /** The countdown of a phase that all seats share. */
  timer = html("span", { class: "clock", role: "timer", hidden: true });
  /** @type {{face: HTMLElement, leftMs: number, running: boolean}[]} */
  #clocks = [];
  #readAt = 0;
  /** @type {Map<number, HTMLElement>} */
  #pinned = new Map();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticker = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /**
   * @param {Match} match
   * @param {(seat: number) => SeatLook | undefined} lookOf
   * @param {number | null} readAt When the match arrived, by `performance.now()`. Null in a replay.
   */
  show(match, lookOf, readAt) {
    const { clock } = match;
    const running = match.status === "active" && !clock.paused && readAt !== null;
    this.#readAt = readAt ?? 0;
    this.#clocks = [];
    this.timer.hidden = !(running && clock.phase_deadline);
    if (clock.phase_deadline) {
      this.#clocks.push({ face: this.timer, leftMs: until(clock, clock.phase_deadline), running });
    }
    const chips = seatNames(match).map((name, seat) => {
      const toAct = match.status === "active" && match.to_act.includes(seat);
      const perMove = toAct && running && clock.deadline !== clock.phase_deadline && clock.deadline;
      const leftMs = clock.remaining_ms?.[seat] ?? (perMove ? until(clock, perMove) : null);
      const face = html("span", { class: "clock", role: "timer", hidden: leftMs === null });
      if (leftMs !== null) this.#clocks.push({ face, leftMs, running: running && toAct });
      const { note = score(match, seat), colour = `var(--seat-${seat})` } = lookOf(seat) ?? {};
      const { status } = match.seats[seat];
      const notes = [
        seat === match.you && tr("You"),
        note,
        status === "left" && term("seat", "out"),
        status === "invited" && term("seat", "invited"),
      ];
      return html(
        "li",
        { "aria-current": toAct, style: { "--colour": colour } },
        html("b", { title: name }, name),
        html("span", { class: "note" }, notes.filter(Boolean).join(" · ")),
        face,
        this.#pinned.get(seat),
      );
    });
    fill(this.element, chips);
    this.#tick();
  }

  /**
   * Keeps something by a seat, in place of what was there, from one version to the next.
   * @type {(seat: number, element: HTMLElement) => void}
   */
  pin(seat, element) {
    this.#pinned.get(seat)?.remove();
    this.#pinned.set(seat, element);
    this.element.children[seat]?.append(element);
  }

  /** @type {(seat: number, element: HTMLElement) => void} */
  unpin(seat, element) {
    element.remove();
    if (this.#pinned.get(seat) === element) this.#pinned.delete(seat);
  }

  #tick() {
    for (const { face, leftMs, running } of this.#clocks) {
      const ms = Math.max(0, leftMs - (running ? performance.now() - this.#readAt : 0));
      face.textContent = clockFace(Math.ceil(ms / 1000));
      face.classList.toggle("urgent", running && ms < URGENT_MS);
    }
  }
}

/** @param {number} seconds */
function clockFace(seconds) {
  if (seconds >= 7200) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(match: Match, seat: number) => string} */
function score({ view }, seat) {
  const points = view?.scores?.[seat] ?? view?.score;
  return typeof points === "number" ? pointCount(points) : "";
}
