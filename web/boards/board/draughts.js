/** Draughts: tap or drag a piece, one jump at a time. */

import { draughtsman, RADIUS } from "./draughtsmen.js";
import { Grid } from "./grid.js";
import { gridBoard } from "./grid-board.js";
import { stride } from "./premove.js";

const SIDES = ["Black", "Red"];

export default gridBoard((table) => {
  const grid = new Grid(8, 8, { turned: table.you === 1 });
  return {
    grid,
    sides: SIDES,
    radius: RADIUS,
    backdrop: grid.chequers(),
    piece: (view, at) => draughtsman(SIDES, view, at),
    bound: (view) => view.chain ?? undefined,
    premoves: (view, seat) =>
      grid.squares
        .filter((from) => view.board[from] === seat)
        .flatMap((from) =>
          grid.squares.flatMap((to) => {
            const [across, ahead] = stride(from, to, seat);
            const allowed = across === (view.kings.includes(from) ? Math.abs(ahead) : ahead);
            return allowed && [1, 2].includes(across) ? [{ type: "move", from, to }] : [];
          }),
        ),
  };
});
