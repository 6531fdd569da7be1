/** Named points on a rectangular board, and the boards and stones that several games share. */

import { svg } from "../../kit/dom.js";

/** @typedef {{x: number, y: number}} Point */

export const STEP = 100;

export class Grid {
  /**
   * @param {number} files
   * @param {number} ranks
   * @param {{margin?: number, turned?: boolean, points?: string[]}} [how]
   */
  constructor(files, ranks, { margin = 26, turned = false, points } = {}) {
    this.files = [..."abcdefgh".slice(0, files)];
    this.ranks = [..."12345678".slice(0, ranks)];
    this.margin = margin;
    this.turned = turned;
    this.width = files * STEP + 2 * margin;
    this.height = ranks * STEP + 2 * margin;
    this.squares = this.ranks.flatMap((rank) => this.files.map((file) => file + rank));
    /** Where pieces may stand, in reading order, which Tab follows. */
    this.points = (points ?? this.squares).toSorted(
      (one, other) => this.at(one).y - this.at(other).y || this.at(one).x - this.at(other).x,
    );
  }

  /** @type {(name: string) => Point} */
  at(name) {
    const x = this.margin + STEP * (this.files.indexOf(name[0]) + 0.5);
    const y = this.margin + STEP * (this.ranks.indexOf(name[1]) + 0.5);
    return this.turned ? { x: this.width - x, y } : { x, y: this.height - y };
  }

  /** @param {Point} point */
  under({ x, y }) {
    return this.points.find((name) => {
      const centre = this.at(name);
      return Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y)) <= STEP / 2;
    });
  }

  /** @type {(name: string, attributes: object, inset?: number) => SVGRectElement} */
  square(name, attributes, inset = 0) {
    const { x, y } = this.at(name);
    const side = STEP - 2 * inset;
    const box = { x: x - side / 2, y: y - side / 2, width: side, height: side };
    return svg("rect", { ...box, ...attributes });
  }

  /** @type {(names: string[], kind: string) => SVGPolylineElement} */
  line(names, kind) {
    const points = names.map((name) => `${this.at(name).x},${this.at(name).y}`).join(" ");
    return svg("polyline", { class: kind, points });
  }

  /** @type {(name: string, kind: string, r: number) => SVGPathElement} */
  cross(name, kind, r) {
    const { x, y } = this.at(name);
    const d = `M${x - r} ${y - r}L${x + r} ${y + r}M${x + r} ${y - r}L${x - r} ${y + r}`;
    return svg("path", { class: kind, d });
  }

  /** The files' letters and the ranks' numbers, by which hints and refusals name points. */
  legend() {
    const edge = this.margin * 0.55;
    return svg(
      "g",
      { class: "legend", "aria-hidden": true },
      this.files.map((file) =>
        svg("text", { x: this.at(`${file}1`).x, y: this.height - edge }, file),
      ),
      this.ranks.map((rank) => svg("text", { x: edge, y: this.at(`a${rank}`).y }, rank)),
    );
  }

  chequers() {
    /** @param {string} name */
    const dark = (name) => (name.charCodeAt(0) + Number(name[1])) % 2 === 0;
    return this.squares.map((name) =>
      this.square(name, { class: dark(name) ? "dark-square" : "light-square" }),
    );
  }

  /** @param {string[]} lines Each is the points that it joins: "a1 a7 g7". */
  lattice(lines) {
    return [
      ...lines.map((line) => this.line(line.split(" "), "groove")),
      ...this.points.map((name) => {
        const { x, y } = this.at(name);
        return svg("circle", { class: "node", cx: x, cy: y, r: 10 });
      }),
    ];
  }
}

/**
 * A round piece. The sides differ in lightness and not only in hue.
 * @param {string} side "White", "Black" or "Red".
 * @param {number} [r]
 */
export function stone(side, r = 35) {
  return svg(
    "g",
    { class: `stone ${side.toLowerCase()}` },
    svg("circle", { class: "shadow", r, cy: r / 8 }),
    svg("circle", { class: "body", r }),
    svg("circle", { class: "ridge", r: r * 0.66 }),
    svg("path", {
      class: "gleam",
      d: `M${-r * 0.78} ${-r * 0.3}A${r * 0.84} ${r * 0.84} 0 0 1 ${-r * 0.2} ${-r * 0.81}`,
    }),
  );
}
