/** Games of cards, tiles and dice. */

/** @type {import("../contract.js").Registry} */
export default {};
