/** A bowling lane in perspective, with its pins and ball. Lengths on the lane are millimetres. */

/** @import { Point } from "./shapes.js" */

import { svg } from "../../kit/dom.js";
import { mix } from "../../kit/motion.js";
import { box, circle, line, placed } from "./shapes.js";

export const [WIDTH, HEIGHT] = [600, 600];
export const [HEAD_PIN, OIL_END, PIT, EDGE] = [18288, 12190, 19400, 527];
const DECK = 18000;

/** @type {Record<string, Point>} */
export const SPOTS = Object.fromEntries(
  [[1], [2, 3], [4, 5, 6], [7, 8, 9, 10]].flatMap((row, depth) =>
    row.map((pin, place) => [pin, { x: 305 * (place - depth / 2), y: HEAD_PIN + 264 * depth }]),
  ),
);

/**
 * The deck is drawn deeper than an eye would see it, so that its rows of pins stand apart.
 * @type {(at: Point) => Point & {scale: number}}
 */
export function project({ x, y }) {
  const nearness = 1 / (1 + Math.min(y, DECK) / DECK);
  const row = mix(-170, 530, nearness) - Math.max(0, y - DECK) * 0.06;
  const scale = 0.2 + (row - 180) * 0.00052;
  return { x: WIDTH / 2 + x * scale, y: row, scale };
}

/** @type {(kind: string, left: number, right: number, from?: number, to?: number) => SVGElement} */
function strip(kind, left, right, from = -1800, to = PIT) {
  const corners = [
    [left, from],
    [left, to],
    [right, to],
    [right, from],
  ];
  return line(
    kind,
    corners.map(([x, y]) => project({ x, y })),
  );
}

export function lane() {
  const plank = (2 * EDGE) / 13;
  const planks = Array.from({ length: 13 }, (_, n) =>
    strip(n % 2 ? "plank dark" : "plank", n * plank - EDGE, (n + 1) * plank - EDGE),
  );
  const arrows = [-3, -2, -1, 0, 1, 2, 3].map((n) => {
    const { x, y } = project({ x: n * 135, y: 4600 - Math.abs(n) * 350 });
    return svg("path", { class: "marker", d: `M${x} ${y - 10}l6 18h-12Z` });
  });
  return [
    box("hall", 0, 0, WIDTH, HEIGHT),
    strip("kerb", -810, 810),
    strip("gutter", -760, 760),
    box("pit", 174, 22, 252, 75, 8),
    planks,
    arrows,
    strip("marker", -EDGE, EDGE, -60, 60),
  ];
}

const PIN =
  "M-32 0C-80-110-62-170-30-235C-14-275-42-300-38-340C-34-392 34-392 38-340C42-300 14-275 30-235C62-170 80-110 32 0Z";

/** @type {(at: Point, tilt?: number) => SVGElement} */
export function pin(at, tilt = 0) {
  const seen = project(at);
  return svg(
    "g",
    { class: "pin", transform: `${placed(seen, seen.scale)} rotate(${tilt})` },
    svg("path", { d: PIN }),
    box("band", -27, -275, 54, 30),
  );
}

/** @type {(at: Point, seat: number) => SVGElement} */
export function ball(at, seat) {
  const seen = project(at);
  const holes = [
    { x: -22, y: -30 },
    { x: 22, y: -30 },
    { x: 0, y: 26 },
  ];
  return svg(
    "g",
    { transform: placed(seen, seen.scale) },
    svg("ellipse", { fill: "#0004", rx: 100, ry: 34 }),
    svg("circle", { fill: `var(--seat-${seat})`, cy: -96, r: 108 }),
    circle("shine", { x: -42, y: -146 }, 24),
    svg(
      "g",
      { transform: `translate(0 -96) rotate(${at.y / 15}) translate(24 0)` },
      holes.map((hole) => circle("pit", hole, 13)),
    ),
  );
}
