/** Games of aim. */

/** @type {import("../contract.js").Registry} */
export default {
  pool: () => import("./pool.js"),
  carrom: () => import("./carrom.js"),
  darts: () => import("./darts.js"),
  archery: () => import("./archery.js"),
  bowling: () => import("./bowling.js"),
  golf: () => import("./golf.js"),
};
