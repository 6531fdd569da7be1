/** Board games. */

/** @type {import("../contract.js").Registry} */
export default {
  "tic-tac-toe": () => import("./tic-tac-toe.js"),
};
