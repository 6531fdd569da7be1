/** Turns of phrase that boards of every kind use. */

/** @import { Table } from "../boards/contract.js" */

import { plural, tr } from "./language.js";

/** @param {number} n */
export const pointCount = (n) => plural(n, "{n} point", "{n} points");

/** @param {number} n */
export const coinCount = (n) => plural(n, "{n} coin", "{n} coins");

/** @param {number} round */
export const roundName = (round) => tr("Round {round}", { round });

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(table: Table, seat: number) => string} */
export const who = (table, seat) => (seat === table.you ? tr("You") : table.names[seat]);

/**
 * Gives a hint by the labels of what is to be pressed.
 * @type {(table: Table, ...labels: string[]) => void}
 */
export const suggest = (table, ...labels) =>
  table.say(tr("Try this: {move}.", { move: labels.join(", ") }));
