/** Seega and yote: stones in hollows scooped from the sand. */

import { Grid } from "./grid.js";
import { gridBoard } from "./grid-board.js";

export default gridBoard(({ game }) => {
  const seega = game === "seega";
  const grid = new Grid(seega ? 5 : 6, 5);
  const rx = seega ? 14 : 45;
  return {
    grid,
    sides: ["White", "Black"],
    radius: 33,
    backdrop: [
      grid.squares.map((at) => grid.square(at, { class: "scoop", rx }, 5)),
      seega && grid.square("c3", { class: "refuge", rx: 8 }, 13),
    ],
    prompt: (view) => Boolean(view.extra) && "You captured. Move again.",
  };
});
