/** Backgammon's doubling cube, and the buttons that offer and answer a double. */

/** @import { Table } from "../contract.js" */
/** @import { Move, Scene } from "./scene.js" */

import { svg } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { pause } from "../../kit/motion.js";
import { CUBE_SPOT } from "./backgammon-board.js";
import { box, chip, described, put, text } from "./scene.js";

/** @typedef {{value: number, owner: number | null, offered: boolean, crawford: boolean}} Cube */

/** An owned cube lies at its owner's end of the bar, this far from the middle. */
const OWNED = 160;

/** @param {Move} move */
export function cubeMoveName({ type }) {
  if (type === "double") return term("cube", "Double");
  return type === "take" ? term("cube", "Take") : term("cube", "Drop");
}

/** @type {(table: Table, cube: Cube) => string} */
function label({ you, names }, { value: n, owner, offered, crawford }) {
  if (crawford) return tr("Crawford game");
  if (offered) return tr("Cube: {n}, offered", { n: 2 * n });
  if (owner === null) return tr("Cube: {n}", { n });
  if (owner === you) return tr("Cube: {n}, yours", { n });
  return tr("Cube: {n}, {name}'s", { n, name: names[owner] });
}

/** @type {(table: Table, state: Cube) => SVGElement} */
export function cube(table, state) {
  const { value, owner, offered, crawford } = state;
  const side = offered || owner === null ? 0 : owner === (table.you ?? 0) ? 1 : -1;
  const shape = svg(
    "g",
    { class: ["cube", offered && "offered"] },
    box(22, 22, 4, "edge"),
    text(offered ? 2 * value : value, 0, 0, ""),
    crawford && svg("path", { class: "struck", d: "M-9 9 9-9" }),
  );
  const spot = { x: CUBE_SPOT.x, y: CUBE_SPOT.y + side * OWNED, size: offered ? 1.3 : 1 };
  return described(put(shape, spot, "cube"), label(table, state));
}

/**
 * Double and Drop lie beside where Roll is, so that a second tap on Roll costs no game.
 * @type {(table: Table, legal: Move[], y: number) => SVGElement[]}
 */
export const cubeButtons = (table, legal, y) =>
  legal
    .filter(({ type }) => ["double", "drop", "take"].includes(type))
    .map((move) => {
      const label = cubeMoveName(move);
      const how = { label, key: move.type, width: 96, onPress: () => table.play(move) };
      return chip(label, { x: move.type === "take" ? 298 : 192, y }, how);
    });

/** @param {Scene<any>} scene */
export function cubeEvents(scene) {
  /** @param {Partial<Cube>} change */
  async function turn(change) {
    Object.assign(scene.view.cube, change);
    await scene.glide();
    await pause(300);
  }
  return {
    double: () => turn({ offered: true }),
    /** @type {(view: unknown, event: {seat: number, value: number}) => Promise<void>} */
    take: (_, { seat, value }) => turn({ value, owner: seat, offered: false }),
  };
}
