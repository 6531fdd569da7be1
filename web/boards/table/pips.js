/** The spots of a die or of half a domino. */

import { svg } from "../../kit/dom.js";

/** Places in a three by three grid, for each number. */
const PLACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} count */
export function pips(count) {
  const dots = PLACES[count].map(
    (at) => `M${(at % 3) * 11 - 11} ${Math.floor(at / 3) * 11 - 11}h.01`,
  );
  return svg("path", { class: "pips", d: dots.join("") });
}
