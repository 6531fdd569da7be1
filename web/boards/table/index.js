/** Games of cards, tiles and dice. */

/** @type {import("../contract.js").Registry} */
export default {
  backgammon: () => import("./backgammon.js"),
  belote: () => import("./tricks.js"),
  "call-break": () => import("./tricks.js"),
  cassino: () => import("./cassino.js"),
  cribbage: () => import("./cribbage.js"),
  dominoes: () => import("./dominoes.js"),
  ludo: () => import("./cross.js"),
  pachisi: () => import("./cross.js"),
  "snakes-and-ladders": () => import("./snakes.js"),
  solitaire: () => import("./solitaire.js"),
  spades: () => import("./tricks.js"),
  whot: () => import("./whot.js"),
};
