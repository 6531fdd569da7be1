/** Games of aim. */

/** @type {import("../contract.js").Registry} */
export default {};
