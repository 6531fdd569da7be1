/** A board of ten by ten whose dark squares are named 1 to 50, from White's far left. */

import { svg } from "../../kit/dom.js";
import { Grid, STEP } from "./grid.js";

const SIZE = 10;
const NUMBERS = Array.from({ length: (SIZE * SIZE) / 2 }, (_, index) => String(index + 1));

export class NumberedGrid extends Grid {
  /** @param {boolean} turned */
  constructor(turned) {
    super(SIZE, SIZE, { margin: 8, turned, points: NUMBERS });
  }

  /** @param {string} name */
  at(name) {
    const index = this.turned ? NUMBERS.length - Number(name) : Number(name) - 1;
    const row = Math.floor((2 * index) / SIZE);
    const column = ((2 * index) % SIZE) + 1 - (row % 2);
    return { x: this.margin + STEP * (column + 0.5), y: this.margin + STEP * (row + 0.5) };
  }

  /** Each number is in its square's corner, which a piece leaves clear. */
  legend() {
    const numbers = NUMBERS.map((name) => {
      const { x, y } = this.at(name);
      return svg("text", { x: x - 49, y: y - 39 }, name);
    });
    return svg("g", { class: "legend numbers", "aria-hidden": true }, numbers);
  }

  chequers() {
    const { margin } = this;
    const side = SIZE * STEP;
    return [
      svg("rect", { class: "light-square", x: margin, y: margin, width: side, height: side }),
      ...NUMBERS.map((name) => this.square(name, { class: "dark-square" })),
    ];
  }
}
