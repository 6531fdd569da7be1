/** Where things are on a backgammon board, seen with the near seat's home at the bottom right. */

/** @import { Spot } from "./scene.js" */

import { svg } from "../../kit/dom.js";
import { term } from "../../kit/language.js";
import { box, put, range, text } from "./scene.js";

/** @typedef {number | "bar" | "off"} Place */

export const BOARD_HEIGHT = 350;
export const POINT = { width: 24.5, length: 150 };
const [LEFT, TOP, BOTTOM, BAR_X, OFF_X] = [7, 21, 329, 166, 341];
const MIDDLE = (TOP + BOTTOM) / 2;
const CHECKER = 23.4;
/** The middle of the bar, which checkers leave clear. */
export const CUBE_SPOT = { x: BAR_X, y: MIDDLE };

/** @param {number} near */
export function geometry(near) {
  /**
   * A place's column, and whether it hangs from the top (1) or stands on the bottom (-1).
   * @type {(place: Place, seat: number) => {x: number, down: number}}
   */
  function column(place, seat) {
    if (place === "bar") return { x: BAR_X, down: seat === near ? 1 : -1 };
    if (place === "off") return { x: OFF_X, down: seat === near ? -1 : 1 };
    const own = near ? 25 - place : place;
    const index = own > 12 ? own - 13 : 12 - own;
    return {
      x: LEFT + (index + 0.5) * POINT.width + (index > 5 ? 24 : 0),
      down: own > 12 ? 1 : -1,
    };
  }

  /** @type {(place: Place, seat: number) => Spot} */
  function middle(place, seat) {
    const { x, down } = column(place, seat);
    return { x, y: MIDDLE - down * (POINT.length / 2 + 4) };
  }

  /**
   * A tall stack closes up, and one on the bar starts from the middle.
   * @type {(place: Place, seat: number, index: number, count: number) => Spot}
   */
  function checker(place, seat, index, count) {
    const { x, down } = column(place, seat);
    const edge = down > 0 ? TOP : BOTTOM;
    const step = Math.min(CHECKER, 112 / (count - 1));
    if (place === "off") return { x, y: edge + down * (6 + index * 9.2) };
    if (place === "bar") return { x, y: MIDDLE - down * (26 + index * step) };
    return { x, y: edge + down * (CHECKER / 2 + index * step) };
  }

  const points = range(24).map((index) => {
    const { x, down } = column(index + 1, near);
    const edge = down > 0 ? TOP : BOTTOM;
    const d = `M${x - 12} ${edge}h24l-12 ${down * 134}z`;
    return [
      svg("path", { class: index % 2 ? "point" : "point pale", d }),
      text(index + 1, x, edge - down * 9, "note"),
    ];
  });
  const art = svg(
    "g",
    {},
    svg("rect", { class: "case", width: 360, height: BOARD_HEIGHT }),
    [LEFT, BAR_X + 12].map((x) =>
      svg("rect", { class: "field", x, y: TOP, width: 147, height: BOTTOM - TOP }),
    ),
    [0, 1].map((seat) => put(box(25, POINT.length, 3, "well"), middle("off", seat))),
    text(term("backgammon", "Off"), OFF_X, BOTTOM + 9, "note"),
    points,
  );

  /**
   * The place under a point of the board.
   * @type {(at: Spot) => Place | undefined}
   */
  function placeAt({ x, y }) {
    /** @type {Place[]} */
    const places = ["bar", "off", ...range(24).map((index) => index + 1)];
    return places.find((place) => {
      const spot = middle(place, near);
      const sameHalf = (spot.y - MIDDLE) * (y - MIDDLE) > 0;
      return sameHalf && Math.abs(spot.x - x) <= POINT.width / 2;
    });
  }

  return { art, middle, checker, placeAt };
}
