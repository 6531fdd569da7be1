/** A golf hole from above, in centimetres with the tee at the origin and the pin at negative y. */

import { svg } from "../../kit/dom.js";
import { box, circle } from "./shapes.js";

const HALF_FAIRWAY = 1500;
const STRIPE = 1000;

/** Scatters the same way every time, so that trees stay put. */
const scatter = (/** @type {number} */ n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/** @param {number} length */
export function hole(length) {
  const mown = length + HALF_FAIRWAY;
  const pin = { x: 0, y: -length };
  const stripes = Array.from({ length: Math.floor(mown / STRIPE / 2) }, (_, n) =>
    box("stripe", -HALF_FAIRWAY, -(2 * n + 2) * STRIPE, 2 * HALF_FAIRWAY, STRIPE),
  );
  // They are only scenery, so they keep well away from where a ball is likely to lie.
  const trees = Array.from({ length: 240 }, (_, n) => {
    const x = (n % 2 ? 1 : -1) * (5500 + scatter(n + length) ** 1.5 * length * 0.7);
    const y = length * (0.25 - scatter(n * 3 + 1) * 1.5);
    const r = (400 + length / 60) * (0.7 + scatter(n * 7) * 0.7);
    return [circle("tree", { x, y }, r), circle("crown", { x: x - r / 5, y: y - r / 5 }, r * 0.65)];
  });
  return svg(
    "g",
    {},
    trees,
    box("fairway", -HALF_FAIRWAY, -mown, 2 * HALF_FAIRWAY, mown),
    stripes,
    circle("green", pin, 1300),
    box("tee", -500, -400, 1000, 400),
    circle("cup", pin, 200),
  );
}

export const flag = () =>
  svg(
    "g",
    {},
    svg("path", { class: "pole", d: "M0 0V-46" }),
    svg("path", { class: "pennant", d: "M1-46 28-37 1-28Z" }),
  );
