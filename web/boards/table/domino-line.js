/** Domino tiles, and the way a line of them winds across the table. */

/** @import { Spot } from "./scene.js" */

import { svg } from "../../kit/dom.js";
import { pips } from "./pips.js";
import { box, put } from "./scene.js";

/** The side of half a tile. */
export const HALF = 36;

export const outline = (look = "edge") => box(2 * HALF - 1.5, HALF - 1.5, 5, look);

/**
 * A tile lying flat, with its first half on the left.
 * @param {number[]} halves
 */
export function tile(halves) {
  const faces = halves.map((count, index) =>
    put(pips(count), { x: (index - 0.5) * HALF, y: 0, turn: 90, size: 0.85 }),
  );
  return svg(
    "g",
    { class: "tile" },
    outline(),
    svg("path", { class: "bar", d: "M0-13v26" }),
    faces,
  );
}

export const tileBack = () => svg("g", {}, box(HALF, 2 * HALF, 6, "tile-back"));

/**
 * Lays a line to and fro, measured in halves of a tile. Two tiles make each bend, so that the
 * doubles lying crosswise in one row never touch the next.
 * @param {boolean[]} doubles Whether each tile is one.
 * @param {number} length Of a row.
 */
function rows(doubles, length) {
  let [x, y, way, sinceBend] = [0, 0, 1, 3];
  return doubles.map((double, index) => {
    sinceBend += 1;
    if (sinceBend === 1) return { x: x - way / 2, y: y - 0.5, turn: 90 };
    const room = way > 0 ? length - x : x;
    if (room < (index === doubles.length - 1 ? 2 : 3)) {
      const bend = { x: x + way / 2, y: y + 0.5, turn: 90 };
      [y, way, sinceBend] = [y + 3, -way, 0];
      return bend;
    }
    const crosswise = double && sinceBend > 2 && room > 3;
    const long = crosswise ? 1 : 2;
    x += way * long;
    return { x: x - (way * long) / 2, y, turn: crosswise ? 90 : way > 0 ? 0 : 180 };
  });
}

/** @typedef {{x: number, y: number, width: number, height: number}} Area By its centre. */

/** @type {(laid: Spot[], area: Area) => Required<Spot>[]} */
function fitted(laid, area) {
  /** @type {(axis: "x" | "y", upright: number) => number[]} */
  function extent(axis, upright) {
    const reach = (/** @type {Spot} */ one) => (one.turn === 90 ? upright : 1.5 - upright);
    const edges = laid.flatMap((one) => [one[axis] - reach(one), one[axis] + reach(one)]);
    return [Math.min(...edges), Math.max(...edges)];
  }
  const [[left, right], [top, bottom]] = [extent("x", 0.5), extent("y", 1)];
  const unit = Math.min(HALF, area.width / (right - left), area.height / (bottom - top));
  return laid.map(({ x, y, turn = 0 }) => ({
    x: area.x + (x - (left + right) / 2) * unit,
    y: area.y + (y - (top + bottom) / 2) * unit,
    turn,
    size: unit / HALF,
  }));
}

/**
 * Where each tile of a line lies, with rows of whatever length lets them be largest.
 * @type {(doubles: boolean[], area: Area) => Spot[]}
 */
export const wind = (doubles, area) =>
  [10, 12, 14, 16, 18]
    .map((length) => fitted(rows(doubles, length), area))
    .reduce((best, spots) => (spots[0].size > best[0].size ? spots : best));
