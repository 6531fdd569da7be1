/** Plays back the paths that the server worked out. */

/** @import { Point } from "./shapes.js" */

import { linear, mix, tween } from "../../kit/motion.js";

/** @typedef {[ms: number, x: number, y: number][]} Path */

// A hard break rolls for longer than anyone cares to watch.
const LONGEST_MS = 4500;

/**
 * Where a disc is, if it slows by `slowing` mm/s² between keyframes.
 * @type {(path: Path, ms: number, slowing: number) => Point}
 */
export function placeAt(path, ms, slowing) {
  const next = path.findIndex(([time]) => time > ms);
  if (next <= 0) {
    const [, x, y] = path[next === 0 ? 0 : path.length - 1];
    return { x, y };
  }
  const [[began, x, y], [ends, toX, toY]] = [path[next - 1], path[next]];
  const length = Math.hypot(toX - x, toY - y);
  const [t, whole] = [(ms - began) / 1000, (ends - began) / 1000];
  const share = length && Math.min(1, t / whole + (slowing * t * (whole - t)) / 2 / length);
  return { x: mix(x, toX, share), y: mix(y, toY, share) };
}

/**
 * @param {Record<string, Path>} paths
 * @param {{slowing: number, speed: number}} how
 * @param {(disc: string, at: Point, ms: number) => void} show
 */
export function playPaths(paths, { slowing, speed }, show) {
  const length = Math.max(0, ...Object.values(paths).map((path) => path[path.length - 1][0]));
  /** @param {number} t */
  const step = (t) => {
    for (const [disc, path] of Object.entries(paths)) {
      show(disc, placeAt(path, t * length, slowing), t * length);
    }
  };
  return tween(Math.min(length / speed, LONGEST_MS), step, linear);
}
