/** Puzzles, word games and party games. */

/** @type {import("../contract.js").Registry} */
export default {
  2048: () => import("./2048.js"),
  "bead-match": () => import("./bead-match.js"),
  "bubble-shooter": () => import("./bubble-shooter.js"),
  blocks: () => import("./blocks.js"),
  snake: () => import("./snake.js"),
  sudoku: () => import("./sudoku.js"),
  "word-rack": () => import("./word-rack.js"),
  hangman: () => import("./hangman.js"),
  trivia: () => import("./trivia.js"),
  "table-quiz": () => import("./table-quiz.js"),
  "a-to-z": () => import("./a-to-z.js"),
  "sketch-match": () => import("./sketch-match.js"),
};
