/** Morabaraba, nine men's morris and achi: three in a row, on boards of lines. */

import { Grid } from "./grid.js";
import { gridBoard } from "./grid-board.js";

const MORRIS = [
  "a1 a4 a7 d7 g7 g4 g1 d1 a1",
  "b2 b4 b6 d6 f6 f4 f2 d2 b2",
  "c3 c4 c5 d5 e5 e4 e3 d3 c3",
  "a4 c4",
  "e4 g4",
  "d1 d3",
  "d5 d7",
];

/** @type {Record<string, string[]>} */
const LINES = {
  "nine-mens-morris": MORRIS,
  morabaraba: [...MORRIS, "a1 c3", "a7 c5", "g7 e5", "g1 e3"],
  achi: ["a1 a3 c3 c1 a1", "a2 b2 c2", "b1 b3", "a1 c3", "a3 c1"],
};

export default gridBoard(({ game }) => {
  const lines = LINES[game];
  const points = [...new Set(lines.join(" ").split(" "))];
  const [size, margin, radius] = game === "achi" ? [3, 14, 28] : [7, 26, 36];
  const grid = new Grid(size, size, { points, margin });
  return { grid, radius, sides: ["White", "Black"], backdrop: grid.lattice(lines) };
});
