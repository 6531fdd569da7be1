/** The shapes that emblems are made of, on a square of 60 units. */

import { svg } from "../kit/dom.js";

export const INK = "#2a211b";
export const CREAM = "#fdf8ec";
export const RED = "#d6402f";
export const BLUE = "#2f76d0";
export const GREEN = "#36a058";
export const GOLD = "#f5b921";
export const PURPLE = "#8b55c7";
export const WOOD = "#e3bd83";
export const BROWN = "#7d4e29";
export const FELT = "#1d6149";
export const NIGHT = "#22304d";

/** @typedef {SVGElement | Shape[]} Shape */

/** @type {(cx: number, cy: number, r: number, fill: string) => SVGElement} */
export const dot = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });

/** @type {(x: number, y: number, width: number, height: number, fill: string, rx?: number) => SVGElement} */
export const box = (x, y, width, height, fill, rx = 2) =>
  svg("rect", { x, y, width, height, fill, rx });

/** @type {(d: string, fill: string) => SVGElement} */
export const blob = (d, fill) => svg("path", { d, fill });

/** @type {(d: string, stroke: string, width?: number) => SVGElement} */
export const line = (d, stroke, width = 1.5) =>
  svg("path", { d, stroke, fill: "none", "stroke-width": width });

/** @type {(x: number, y: number, size: number, fill: string, text: string) => SVGElement} */
export const word = (x, y, size, fill, text) =>
  svg("text", { x, y: y + size * 0.36, "font-size": size, fill }, text);

/** @type {(transform: string, ...shapes: Shape[]) => SVGElement} */
export function moved(transform, ...shapes) {
  const group = svg("g", { transform });
  const add = (/** @type {Shape} */ shape) => {
    if (Array.isArray(shape)) shape.forEach(add);
    else group.append(shape);
  };
  add(shapes);
  return group;
}

/** @type {Record<string, string>} */
const COLOURS = { k: INK, w: CREAM, r: RED, b: BLUE, g: GREEN, y: GOLD, p: PURPLE };

/**
 * Something for each letter of a picture whose rows are split by spaces, centred on the square.
 * @param {string} picture
 * @param {number} step
 * @param {(x: number, y: number, letter: string) => Shape} draw
 */
export function each(picture, step, draw) {
  const rows = picture.split(" ");
  /** @type {(index: number, count: number) => number} */
  const place = (index, count) => 30 + (index - (count - 1) / 2) * step;
  return rows.map((row, y) =>
    [...row].map((letter, x) =>
      letter === "." ? [] : draw(place(x, row.length), place(y, rows.length), letter),
    ),
  );
}

/** @type {(picture: string, step: number, r?: number) => Shape} */
export const pieces = (picture, step, r = step * 0.38) =>
  each(picture, step, (x, y, letter) => dot(x, y, r, COLOURS[letter]));

/** @type {(picture: string, step: number, fill?: string) => Shape} */
export const squares = (picture, step, fill) =>
  each(picture, step, (x, y, letter) =>
    box(x - step / 2 + 0.5, y - step / 2 + 0.5, step - 1, step - 1, fill ?? COLOURS[letter]),
  );

/**
 * Pits, each with as many seeds as its digit.
 * @type {(picture: string, step: number, pit: string, seed: string) => Shape}
 */
export const pits = (picture, step, pit, seed) =>
  each(picture, step, (x, y, count) => [
    dot(x, y, step * 0.44, pit),
    Array.from({ length: Number(count) }, (_, index) => {
      const angle = 0.8 + (index * 2 * Math.PI) / Number(count);
      const out = count === "1" ? 0 : step * 0.19;
      return dot(x + out * Math.cos(angle), y + out * Math.sin(angle), step * 0.115, seed);
    }),
  ]);

/** @type {(radii: number[], fills: string[]) => Shape} */
export const rings = (radii, fills) => radii.map((r, index) => dot(30, 30, r, fills[index]));

/** @type {Record<string, string>} */
const SUITS = {
  s: "M0-7C3-3 7-1 7 2a3.3 3.3 0 0 1-6 1.5L2.5 7h-5L-1 3.5A3.3 3.3 0 0 1-7 2C-7-1-3-3 0-7",
  h: "M0 7C-3 3-7 1-7-2.5a3.5 3.5 0 0 1 7-1 3.5 3.5 0 0 1 7 1C7 1 3 3 0 7",
  d: "M0-7 5.5 0 0 7-5.5 0",
  "*": "M0-8 2-2.5h6L3 1l2 6-5-3.5L-5 7l2-6-5-3.5h6",
};

/** @type {(name: string, x: number, y: number, scale: number, fill?: string) => Shape} */
export const suit = (name, x, y, scale, fill = name === "s" ? INK : RED) =>
  moved(`translate(${x} ${y}) scale(${scale})`, blob(SUITS[name], fill));

/**
 * A card, from its rank and its suit's letter: "10h".
 * @type {(name: string, x: number, y: number, turn?: number) => Shape}
 */
export const card = (name, x, y, turn = 0) =>
  moved(
    `translate(${x} ${y}) rotate(${turn})`,
    box(-11.5, -16.5, 23, 33, "#0004", 3),
    box(-11, -16, 22, 32, CREAM, 3),
    word(-5, -10, 8, name.endsWith("s") ? INK : RED, name.slice(0, -1)),
    suit(name.slice(-1), 0, 4, 1),
  );

const PIPS = [
  "",
  "... .k. ...",
  "..k ... k..",
  "..k .k. k..",
  "k.k ... k.k",
  "k.k .k. k.k",
  "k.k k.k k.k",
];

/** @type {(count: number, x: number, y: number, turn?: number) => Shape} */
export const die = (count, x, y, turn = 0) =>
  moved(
    `translate(${x} ${y}) rotate(${turn}) translate(-30 -30)`,
    box(20, 20, 20, 20, CREAM, 3),
    pieces(PIPS[count], 5.2, 1.9),
  );
