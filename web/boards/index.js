/** Finds a game's board. Only the lists load with the page; a board loads when it is played. */

import aim from "./aim/index.js";
import board from "./board/index.js";
import puzzle from "./puzzle/index.js";
import table from "./table/index.js";

/** @type {import("./contract.js").Registry} */
export const BOARDS = { ...board, ...table, ...puzzle, ...aim };
