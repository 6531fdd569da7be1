/** The men and kings of both games of draughts. */

/** @import { View } from "./grid-board.js" */
/** @import { Piece } from "./pieces.js" */

import { svg } from "../../kit/dom.js";
import { term } from "../../kit/language.js";
import { stone } from "./grid.js";

export const RADIUS = 39;
const CROWN = "M-17 13-22-12-9-2 0-18 9-2 22-12 17 13Z";

/** @type {(side: string, king: boolean) => string} */
function nameOf(side, king) {
  if (side === "Red") return king ? term("draughts", "red king") : term("draughts", "red man");
  if (side === "White") {
    return king ? term("draughts", "white king") : term("draughts", "white man");
  }
  return king ? term("draughts", "black king") : term("draughts", "black man");
}

/** @type {(sides: string[], view: View, at: string, radius?: number) => Piece} */
export function draughtsman(sides, view, at, radius = RADIUS) {
  const [seat, king] = [view.board[at], view.kings.includes(at)];
  const side = sides[seat];
  const shape = stone(side, radius);
  // Red and black are alike to some eyes, so Red's men also carry a spot.
  if (king) shape.append(svg("path", { class: "crown", d: CROWN }));
  else if (side === "Red") shape.append(svg("circle", { class: "spot", r: 8 }));
  return { seat, shape, name: nameOf(side, king) };
}
