/** Puzzles, word games and party games. */

/** @type {import("../contract.js").Registry} */
export default {};
