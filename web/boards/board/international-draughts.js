/** International draughts: tap or drag a piece, one jump at a time. */

import { term } from "../../kit/language.js";
import { draughtsman } from "./draughtsmen.js";
import { STEP } from "./grid.js";
import { gridBoard } from "./grid-board.js";
import { NumberedGrid } from "./numbered-grid.js";

const SIDES = ["White", "Black"];
const RADIUS = 34;

export default gridBoard((table) => {
  const grid = new NumberedGrid(table.you === 1);

  /**
   * Whether the player's piece could make this move on some board. Its men go up the screen.
   * @type {(from: string, to: string, king: boolean) => boolean}
   */
  function reaches(from, to, king) {
    const [start, end] = [grid.at(from), grid.at(to)];
    const [across, ahead] = [Math.abs(end.x - start.x) / STEP, (start.y - end.y) / STEP];
    return across > 0 && across === Math.abs(ahead) && (king || ahead === 1 || across === 2);
  }

  return {
    grid,
    sides: SIDES,
    radius: RADIUS,
    backdrop: grid.chequers(),
    piece(view, at) {
      const piece = draughtsman(SIDES, view, at, RADIUS);
      if (!view.jumped.includes(at)) return piece;
      piece.shape.classList.add("jumped");
      return { ...piece, name: term("draughts", "{piece}, jumped", { piece: piece.name }) };
    },
    marks: (view) => view.jumped.map((/** @type {string} */ at) => grid.cross(at, "taken", 30)),
    bound: (view) => view.chain ?? undefined,
    premoves: (view, seat) =>
      grid.points
        .filter((from) => view.board[from] === seat)
        .flatMap((from) =>
          grid.points
            .filter((to) => reaches(from, to, view.kings.includes(from)))
            .map((to) => ({ type: "move", from, to })),
        ),
  };
});
