/** Sudoku: choose a cell, and then a digit. Pencil marks are kept here and never sent. */

/** @import { Board, Position } from "../contract.js" */
/** @import { Direction } from "./cabinet.js" */

import { button, control, onKeys } from "../../kit/controls.js";
import { fill, set, surface, svg } from "../../kit/dom.js";
import { tween } from "../../kit/motion.js";
import { cabinet, directionKeys, put, STEPS, squares } from "./cabinet.js";
import { inTurn, sheets, stats } from "./parts.js";

/**
 * @typedef {{board: string[], givens: string[], mistakes: number,
 *   rejected: Record<string, number[]>}} View
 * @typedef {{type: "place" | "clear", at: string, digit?: number}} Move
 * @typedef {{type: "place" | "digit_rejected", at: string, digit: number}} Event
 */

const GRID = squares(9);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const NAMES = Array.from({ length: 81 }, (_, at) => GRID.name(at % 9, Math.floor(at / 9)));

/** @type {(rows: string[], name: string) => number} Zero for an empty cell. */
const digitAt = (rows, name) => Number(rows.join("")[NAMES.indexOf(name)]) || 0;

/** @param {string} name */
function centre(name) {
  const { x, y } = GRID.place(name);
  return { x: 22 + 40 * x, y: 22 + 40 * y };
}

/** @type {(one: string, other: string) => boolean} */
function inLine(one, other) {
  const [a, b] = [GRID.place(one), GRID.place(other)];
  const third = (/** @type {number} */ along) => Math.floor(along / 3);
  return a.x === b.x || a.y === b.y || (third(a.x) === third(b.x) && third(a.y) === third(b.y));
}

/** @type {(digit: number, look: string) => SVGElement} */
function small(digit, look) {
  const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map((at) => 12 * (at - 1));
  return svg("text", { class: ["small", look], x, y }, digit);
}

/** @type {(every: number, look: string) => SVGElement} */
function ruling(every, look) {
  const places = [0, ...DIGITS].filter((line) => line % every === 0).map((line) => 2 + 40 * line);
  return svg("path", { class: look, d: places.map((at) => `M${at} 0V364M0 ${at}H364`).join("") });
}

/** @type {Board<View, Move, Event>} */
export default {
  styles: sheets("cabinet", "sudoku"),

  mount(root, table) {
    const cells = svg("g");
    const grid = surface(364, 364, "Sudoku grid", cells, ruling(1, "thin"), ruling(3, "thick"));
    const help = "Type or tap the digits. N turns notes on and off.";
    const { figures, controls } = cabinet(root, grid, help, table.you !== null);
    /** @type {Position<View, Move>} */
    let now;
    let chosen = "";
    let pencil = false;
    /** @type {Move | undefined} */
    let hinted;
    /** @type {Record<string, Set<number>>} */
    const notes = Object.fromEntries(NAMES.map((name) => [name, new Set()]));
    const queue = inTurn();

    /** @type {(at: string, digit?: number) => Move | undefined} With no digit, a clearing. */
    const moveFor = (at, digit) => now.legal.find((one) => one.at === at && one.digit === digit);

    /** @param {number} [digit] */
    function enter(digit) {
      const at = chosen;
      if (!now.canAct) return;
      if (digitAt(now.view.board, at) || (digit && !pencil)) {
        queue(() => {
          const move = moveFor(at, digit);
          return move && table.play(move);
        });
        return;
      }
      if (!digit) notes[at].clear();
      else if (!notes[at].delete(digit) && moveFor(at, digit)) notes[at].add(digit);
      show();
    }

    /** @param {string} name */
    function choose(name) {
      chosen = name;
      show();
      /** @type {SVGElement} */ (cells.children[NAMES.indexOf(name)]).focus({
        preventScroll: true,
      });
    }

    /** @param {Direction} way */
    function step(way) {
      const { x, y } = GRID.place(chosen);
      if (now.canAct) choose(GRID.name((x + STEPS[way].x + 9) % 9, (y + STEPS[way].y + 9) % 9));
    }

    function togglePencil() {
      pencil = !pencil;
      show();
    }

    /** @param {string} name */
    function cell(name) {
      const { canAct, view } = now;
      const [digit, given] = [digitAt(view.board, name), digitAt(view.givens, name)];
      const wrong = digit ? [] : (view.rejected[name] ?? []);
      const noted = digit ? [] : [...notes[name]].filter((one) => !wrong.includes(one));
      const twin = digit > 0 && digit === digitAt(view.board, chosen);
      const shade = canAct && (twin ? "twin" : inLine(name, chosen) && "near");
      const shape = svg(
        "g",
        { class: ["cell", shade, hinted?.at === name && "hinted"] },
        svg("rect", { x: -20, y: -20, width: 40, height: 40 }),
        svg("rect", { class: "ring", x: -17.5, y: -17.5, width: 35, height: 35, rx: 3 }),
        digit > 0 && svg("text", { class: given ? "given" : "placed" }, digit),
        noted.map((one) => small(one, "note")),
        wrong.map((one) => small(one, "struck")),
      );
      const told = [
        name,
        digit || "empty",
        given && "given",
        noted.length && `notes ${noted.join(" ")}`,
        wrong.length && `not ${wrong.join(" or ")}`,
      ];
      control(put(shape, centre(name)), {
        label: told.filter(Boolean).join(", "),
        key: name,
        selected: canAct && name === chosen,
        onPress: canAct && (() => choose(name)),
      });
      // One stop for Tab, not 81. The arrow keys reach the rest.
      return set(shape, { tabindex: canAct && name === chosen ? 0 : -1 });
    }

    function show() {
      const key = (/** @type {number} */ digit) =>
        button(String(digit), moveFor(chosen, digit) && (() => enter(digit)), {
          "aria-label": `Digit ${digit}`,
          class: ["digit", hinted?.at === chosen && hinted.digit === digit && "hinted"],
        });
      const noted = now.canAct && !digitAt(now.view.board, chosen) && notes[chosen].size > 0;
      fill(cells, NAMES.map(cell));
      fill(
        controls,
        DIGITS.map(key),
        button("Notes", now.canAct && togglePencil, { "aria-pressed": pencil, class: "notes" }),
        button("Erase", (noted || moveFor(chosen)) && (() => enter())),
      );
    }

    onKeys(root, {
      ...directionKeys(step),
      ...Object.fromEntries(DIGITS.map((digit) => [digit, () => enter(digit)])),
      Backspace: () => enter(),
      Delete: () => enter(),
      n: togglePencil,
    });

    return {
      draw(position) {
        now = position;
        hinted = undefined;
        const empty = NAMES.filter((name) => !digitAt(position.view.board, name));
        chosen ||= empty[0] ?? NAMES[0];
        show();
        fill(figures, stats({ "To fill": empty.length, Mistakes: position.view.mistakes }));
      },

      async animate(event) {
        if (event.type !== "place" && event.type !== "digit_rejected") return;
        const right = event.type === "place";
        const { x, y } = centre(event.at);
        const text = svg("text", { class: right ? "placed" : "refused" }, event.digit);
        cells.append(text);
        if (right) {
          for (const name of NAMES) if (inLine(name, event.at)) notes[name].delete(event.digit);
          await tween(140, (t) => put(text, { x, y }, 1.5 - t / 2));
        } else {
          table.say(`${event.digit} does not go there.`);
          await tween(400, (t) => put(text, { x: x + 5 * Math.sin(t * 6 * Math.PI), y }));
        }
      },

      hint(move) {
        hinted = move;
        pencil = false;
        choose(move.at);
        table.say(`Try ${move.digit} in ${move.at}.`);
      },

      prompt: () => "Choose a cell, and then its digit.",
    };
  },
};
