/** A small picture for each game. */

/** @import { Shape } from "./shapes.js" */

import { svg } from "../kit/dom.js";
import {
  BLUE,
  BROWN,
  blob,
  box,
  CREAM,
  card,
  die,
  dot,
  each,
  FELT,
  GOLD,
  GREEN,
  INK,
  line,
  moved,
  NIGHT,
  PURPLE,
  pieces,
  pits,
  RED,
  rings,
  squares,
  suit,
  WOOD,
  word,
} from "./shapes.js";

const MILL = "M10 10h40v40H10zM17 17h26v26H17zM24 24h12v12H24zM30 10v14M30 36v14M10 30h14M36 30h14";
const STAR = "M12 12h36v36H12zM12 12l36 36M48 12 12 48M30 12v36M12 30h36";
const CHEQUER = ".x.x x.x. .x.x x.x.";
const CLAY = "#b4562f";
const SAND = "#f0dcae";
const TEAL = "#17777c";
const WINE = "#7c2438";
const SKY = "#bfe0ee";

/**
 * Each gives the colour behind it, and then its shapes.
 * @type {Record<string, () => [string, ...Shape[]]>}
 */
export const EMBLEMS = {
  oware: () => [BROWN, box(3, 10, 54, 40, WOOD, 10), pits("434 144", 17, BROWN, CREAM)],
  ayo: () => [CLAY, box(3, 10, 54, 40, "#4a2a16", 10), pits("342 413", 17, "#24130a", "#a9c97e")],
  kalah: () => [
    TEAL,
    box(2, 14, 56, 32, WOOD, 10),
    pits("34 42", 14, BROWN, GOLD),
    box(6, 18, 9, 24, BROWN, 5),
    box(45, 18, 9, 24, BROWN, 5),
  ],
  bao: () => [BROWN, pits("0220 2041 1302 0220", 13, "#40240f", SAND)],
  omweso: () => [WOOD, pits("4031 2403 0142 3304", 13, CLAY, INK)],
  "tic-tac-toe": () => [
    SAND,
    line("M22 8v44M38 8v44M8 22h44M8 38h44", BROWN),
    each("x.o ox. ..x", 16, (x, y, mark) =>
      mark === "x"
        ? line(`M${x - 4} ${y - 4}l8 8m0-8-8 8`, RED, 3)
        : line(`M${x} ${y - 4.5}a4.5 4.5 0 1 0 .01 0`, BLUE, 3),
    ),
  ],
  achi: () => [GOLD, line(STAR, BROWN), pieces("kw. .kw w.k", 18, 5.5)],
  morabaraba: () => [
    CLAY,
    line(`${MILL}M10 10l14 14M50 10 36 24M10 50l14-14M50 50 36 36`, SAND),
    pieces("www ..k k.k", 20, 4.5),
  ],
  "nine-mens-morris": () => [WOOD, line(MILL, BROWN), pieces("k.w k.. kw.", 20, 4.5)],
  draughts: () => [SAND, squares(CHEQUER, 13, BROWN), pieces(".w.w ..w. .r.. r.r.", 13)],
  "international-draughts": () => [
    SAND,
    squares(".x.x.x x.x.x. .x.x.x x.x.x. .x.x.x x.x.x.", 9, CLAY),
    pieces(".k.k.k k.k.k. ...k.. ..w... .w.w.w w.w.w.", 9, 3.7),
  ],
  reversi: () => [
    FELT,
    squares("xxxx xxxx xxxx xxxx", 13, "#2b8262"),
    pieces(".... .wk. kkk. ..ww", 13),
  ],
  seega: () => [
    SAND,
    squares("xxxxx xxxxx xxxxx xxxxx xxxxx", 10.5, WOOD),
    pieces("kr.kr .krk. r...k kr.r. .kr.k", 10.5),
  ],
  yote: () => [
    CLAY,
    pits("0000 0000 0000 0000", 13, "#8a3c1d", ""),
    pieces("..w. wk.. ...k .w..", 13, 4),
    line("M11 17q13-14 25 3", GOLD, 2),
  ],
  fanorona: () => [
    TEAL,
    line(`${STAR}M30 12l18 18-18 18-18-18z`, SKY, 1),
    pieces("kkk w.k www", 18, 5),
  ],
  chess: () => [
    SAND,
    squares(CHEQUER, 15, WOOD),
    blob("M18 47c0-10 10-12 11-20l-10 5-5-5 9-12 2-7 5 4c13 2 15 18 13 35z", INK),
    box(14, 46, 33, 6, INK),
    dot(26, 19, 1.5, CREAM),
  ],
  dominoes: () => [
    TEAL,
    moved(
      "rotate(-18 30 30)",
      box(8, 20, 44, 22, CREAM, 3),
      die(5, 19, 31),
      die(3, 41, 31),
      line("M30 23v16", INK, 1),
    ),
  ],
  whot: () => [
    WINE,
    card("5*", 21, 30, -14),
    moved(
      "rotate(12 39 31)",
      box(27.5, 14.5, 23, 33, "#0004", 3),
      box(28, 15, 22, 32, CREAM, 3),
      word(34, 21, 8, RED, "7"),
      dot(39, 35, 6.5, RED),
    ),
  ],
  cassino: () => [NIGHT, card("2s", 20, 30, -12), card("10d", 39, 31, 12)],
  solitaire: () => [FELT, card("Ks", 20, 21), card("Qh", 30, 30), card("Js", 40, 39)],
  cribbage: () => [
    FELT,
    card("5h", 23, 22, -10),
    card("Js", 37, 22, 10),
    box(4, 38, 52, 16, WOOD, 5),
    each("xxxxxxx xxxxxxx", 6.5, (x, y) => dot(x, y + 16, 1.2, BROWN)),
    dot(36.5, 43, 2.8, RED),
    dot(17, 49, 2.8, BLUE),
  ],
  "call-break": () => [CLAY, card("Qs", 18, 32, -20), card("Ks", 30, 28), card("As", 42, 32, 20)],
  spades: () => [BLUE, dot(30, 30, 24, CREAM), suit("s", 30, 29, 2.4)],
  belote: () => [PURPLE, card("Kh", 21, 30, -12), card("Qh", 39, 31, 12)],
  ludo: () => [
    SAND,
    squares(".w. www .w.", 18),
    squares("r.g ... b.y", 18),
    pieces("w.w ... w.w", 18, 4),
    squares("..g.. ..g.. rr.yy ..b.. ..b..", 6),
  ],
  "snakes-and-ladders": () => [
    SAND,
    squares(CHEQUER, 15, GOLD),
    line("M9 52 21 8M19 54 31 10M12 44l9 2M15 34l9 2M17 24l9 2M20 15l9 2", BROWN, 2.2),
    line("M44 13c-18 12 16 17 1 27s-2 10 3 12", GREEN, 5),
    dot(45, 12, 4.5, GREEN),
    dot(46, 11, 1.2, INK),
  ],
  backgammon: () => [
    BROWN,
    blob("M4 4h13l-6.5 25zM30 4h13l-6.5 25zM17 56h13l-6.5-25zM43 56h13l-6.5-25z", SAND),
    blob("M17 4h13l-6.5 25zM43 4h13l-6.5 25zM4 56h13l-6.5-25zM30 56h13l-6.5-25z", RED),
    pieces("w... .... k... k..w", 13, 5.5),
    die(6, 36, 30, 15),
  ],
  pachisi: () => [
    WINE,
    squares("..y.. ..y.. yyryy ..y.. ..y..", 10.5),
    pieces("..g.. ..... k...b ..... .....", 10.5),
    moved("translate(17 17) scale(.7)", die(5, 42, 42, 12)),
    moved("scale(.7)", die(2, 19, 19, -12)),
  ],
  "bead-match": () => [
    NIGHT,
    box(4, 17, 39, 13, "#fff4", 7),
    pieces("gbyp rrrb ypgy bgpr", 13, 5.2),
  ],
  "bubble-shooter": () => [
    SKY,
    moved("translate(0 -14)", pieces("rrbyy gbby", 11, 5.2)),
    line("M30 49l4-9m2-4 1-3", NIGHT, 2),
    dot(30, 50, 5.5, BLUE),
  ],
  sudoku: () => [
    BLUE,
    squares("www www www", 17),
    each("5.3 .7. 9.1", 17, (x, y, digit) => word(x, y, 12, INK, digit)),
  ],
  2048: () => [
    BROWN,
    squares("wy rw", 26),
    each("28 .4", 26, (x, y, digit) => word(x, y, 16, INK, digit)),
    word(17, 43, 14, CREAM, "16"),
  ],
  snake: () => [
    NIGHT,
    line("M10 48h22V34H14V15h20", GREEN, 8),
    dot(35, 13.5, 1.4, INK),
    dot(49, 15, 4.5, RED),
  ],
  blocks: () => [INK, squares(".ppp. ..p.. b.... bb.yy gbryy", 10.5)],
  "word-rack": () => [
    TEAL,
    squares("ww ww", 24),
    each("WO RD", 24, (x, y, letter) => word(x, y, 15, INK, letter)),
  ],
  trivia: () => [
    PURPLE,
    box(9, 9, 42, 35, CREAM, 9),
    blob("M18 42h14L18 54", CREAM),
    word(30, 27, 27, PURPLE, "?"),
  ],
  hangman: () => [
    INK,
    line("M12 44V8h24v6M8 53h9m5 0h9m5 0h9", WOOD, 2.5),
    dot(36, 19, 5, CREAM),
    line("M36 24v11l-6 8m6-8 6 8M29 29h14", CREAM, 2),
  ],
  "table-quiz": () => [
    WINE,
    rings([18, 13], [CREAM, SAND]),
    word(30, 30, 18, WINE, "?"),
    line("M7 14v32M4 14v8h6v-8M53 46V14q4 8 0 16", CREAM),
  ],
  "a-to-z": () => [
    GOLD,
    word(19, 20, 27, INK, "A"),
    word(42, 41, 27, RED, "Z"),
    line("M13 38q2 10 14 9l-4-4m4 4-4 4", INK, 2),
  ],
  "sketch-match": () => [
    GREEN,
    box(8, 8, 40, 44, CREAM),
    line("M14 30l13-13 13 13M17 28v16h20V28M25 44v-8h5v8", INK),
    line("M53 22 42 42", GOLD, 5),
    blob("M39.5 42l5 2.5-5.5 4", INK),
  ],
  pool: () => [
    FELT,
    dot(36, 25, 16, INK),
    dot(36, 25, 8, CREAM),
    word(36, 25, 12, INK, "8"),
    dot(16, 44, 7, CREAM),
    line("M1 59l7-7", WOOD, 3),
  ],
  carrom: () => [
    BROWN,
    box(5, 5, 50, 50, SAND),
    pieces("k.k ... k.k", 20, 4),
    pieces("wk krw kw", 8, 3.8),
    dot(30, 47, 4.5, BLUE),
  ],
  darts: () => [
    NIGHT,
    rings([25, 22, 14, 11], [RED, SAND, GREEN, SAND]),
    [0, 72, 144, 216, 288].map((turn) =>
      moved(`rotate(${turn} 30 30)`, blob("M30 30 23 9q7-2 14 0", INK)),
    ),
    dot(30, 30, 4, RED),
  ],
  archery: () => [
    GREEN,
    rings([24, 18, 12, 6], [CREAM, BLUE, RED, GOLD]),
    line("M30 30 51 9M47 6v7h7", INK, 2.2),
  ],
  bowling: () => [
    BLUE,
    blob("M38 6c8 0 5 10 4 14 7 12 6 22 2 32H32c-4-10-5-20 2-32-1-4-4-14 4-14", CREAM),
    line("M34 19h8", RED, 2.5),
    dot(20, 41, 13, INK),
    moved("translate(-9 7)", pieces("ww w", 5, 1.5)),
  ],
  golf: () => [
    SKY,
    blob("M0 38q30-12 60 0v22H0", GREEN),
    box(29, 42, 12, 4, INK),
    line("M35 43V9", CREAM, 2),
    blob("M36 8l16 7-16 7", RED),
    dot(17, 49, 4, CREAM),
  ],
};

/** @type {(game: string) => [string, Shape]} */
function ofStudio(game) {
  const { href } = new URL(`../games/${game}/emblem.svg`, import.meta.url);
  return [FELT, svg("image", { href, width: 60, height: 60 })];
}

/** @param {string} game */
export function emblem(game) {
  const [ground, ...shapes] = Object.hasOwn(EMBLEMS, game) ? EMBLEMS[game]() : ofStudio(game);
  const attributes = { class: "emblem", viewBox: "0 0 60 60", "aria-hidden": true };
  return svg("svg", attributes, box(0, 0, 60, 60, ground, 0), moved("scale(1)", shapes));
}
