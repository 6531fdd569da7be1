/** Board games. */

const sowing = () => import("./sowing.js");
const mills = () => import("./mills.js");
const hollows = () => import("./hollows.js");

/** @type {import("../contract.js").Registry} */
export default {
  "tic-tac-toe": () => import("./tic-tac-toe.js"),
  oware: sowing,
  ayo: sowing,
  kalah: sowing,
  bao: sowing,
  omweso: sowing,
  chess: () => import("./chess.js"),
  draughts: () => import("./draughts.js"),
  "international-draughts": () => import("./international-draughts.js"),
  reversi: () => import("./reversi.js"),
  morabaraba: mills,
  "nine-mens-morris": mills,
  achi: mills,
  seega: hollows,
  yote: hollows,
  fanorona: () => import("./fanorona.js"),
};
