/** What the store's items are called. */

/** @import { StoreItem } from "../../../clients/js/api.js" */

import { later, tr } from "../../kit/language.js";

/**
 * Each one's name, and what it does.
 * @type {Record<string, string[]>}
 */
const BOOSTERS = {
  bomb: [later("Bomb"), later("Clears a square of nine beads.")],
  colour_clear: [later("Colour clear"), later("Clears every bead of one colour.")],
  shuffle: [later("Shuffle"), later("Mixes the beads, and costs no swap.")],
  extra_moves: [later("Extra swaps"), later("Adds five swaps. Use it before the last.")],
  continue: [later("Continue"), later("Lets the snake go on after a crash.")],
};

/** Its name, and what it does if that is known. @param {StoreItem} offered */
export function described({ item, name }) {
  const [ours = item, effect] = Object.hasOwn(BOOSTERS, item)
    ? BOOSTERS[item].map((message) => tr(message))
    : [];
  return [name ?? ours, effect];
}
