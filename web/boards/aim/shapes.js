/** Points and plain shapes. */

import { svg } from "../../kit/dom.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {[number, number]} Pair A point as the server writes it.
 */

export const DEGREE = Math.PI / 180;

/** @type {(pair: Pair) => Point} */
export const point = ([x, y]) => ({ x, y });

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(one: Point, other: Point) => number} */
export const gap = (one, other) => Math.hypot(other.x - one.x, other.y - one.y);

/**
 * Bearings are degrees clockwise from straight up, where y runs down.
 * @type {(from: Point, to: Point) => number}
 */
export const bearing = (from, to) => Math.atan2(to.x - from.x, from.y - to.y) / DEGREE;

/** @type {(from: Point, degrees: number, length: number) => Point} */
export const toward = ({ x, y }, degrees, length) => ({
  x: x + Math.sin(degrees * DEGREE) * length,
  y: y - Math.cos(degrees * DEGREE) * length,
});

/** @type {(kind: string, at: Point, r: number) => SVGCircleElement} */
export const circle = (kind, { x, y }, r) => svg("circle", { class: kind, cx: x, cy: y, r });

/** @type {(kind: string, points: Point[]) => SVGPolylineElement} */
export const line = (kind, points) =>
  svg("polyline", { class: kind, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });

/** @type {(kind: string, x: number, y: number, width: number, height: number, rx?: number) => SVGRectElement} */
export const box = (kind, x, y, width, height, rx) =>
  svg("rect", { class: kind, x, y, width, height, rx });

/** @type {(at: Point, scale?: number) => string} */
export const placed = ({ x, y }, scale = 1) => `translate(${x} ${y}) scale(${scale})`;
