/** Backgammon: roll, then tap a checker's point and where it goes, or drag it there. */

/** @import { Board, Told } from "../contract.js" */
/** @import { Place } from "./backgammon-board.js" */
/** @import { Move } from "./scene.js" */

import { control } from "../../kit/controls.js";
import { svg } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { pause } from "../../kit/motion.js";
import { onDrag } from "../../kit/pointer.js";
import { suggest } from "../../kit/words.js";
import { BOARD_HEIGHT, geometry, POINT } from "./backgammon-board.js";
import { cube, cubeButtons, cubeEvents, cubeMoveName } from "./backgammon-cube.js";
import { dice, diceEvents, NEXT, RACE_STYLES, rollButton, TRAY_HEIGHT } from "./dice.js";
import { box, put, range, Scene, STYLES, text } from "./scene.js";

/**
 * @typedef {import("./dice.js").Rolled & {
 *   points: number[], bar: number[], off: number[], scores: number[], round: number,
 *   cube?: import("./backgammon-cube.js").Cube,
 * }} View
 * @typedef {View & {stacks?: Record<string, string[]>[]}} Shown
 * `stacks` is the board's own: for each seat, the ids of the checkers in each place.
 */

const COLOURS = ["white", "black"];
const TRAY_Y = BOARD_HEIGHT + TRAY_HEIGHT / 2 - 2;
/** @type {Place[]} */
const PLACES = ["bar", ...range(24).map((index) => index + 1), "off"];

/** @param {Place} place */
function placeName(place) {
  if (place === "bar") return term("backgammon", "Bar");
  return place === "off"
    ? term("backgammon", "Off")
    : term("backgammon", "Point {n}", { n: place });
}

/** @param {number} seat */
const sideName = (seat) => (seat ? tr("Black") : tr("White"));

/**
 * The moves of the latest roll that had any, in this game.
 * @param {Told[]} history
 */
function lastMoves(history) {
  const end = history.findLastIndex(({ type }) => type === "move" || type === "round");
  if (history[end]?.type !== "move") return [];
  const start = history.findLastIndex(({ type }, at) => at < end && type === "roll");
  return history.slice(start + 1, end + 1).filter(({ type }) => type === "move");
}

/** @type {(view: View, seat: number, place: Place) => number} */
function countAt(view, seat, place) {
  if (typeof place === "string") return view[place][seat];
  return Math.max(0, view.points[place - 1] * (seat ? -1 : 1));
}

/** @param {Shown} view */
function stacksOf(view) {
  view.stacks ??= [0, 1].map((seat) => {
    const ids = (/** @type {Place} */ place) =>
      range(countAt(view, seat, place)).map((index) => `${seat} ${place} ${index}`);
    return Object.fromEntries(PLACES.map((place) => [place, ids(place)]));
  });
  return view.stacks;
}

/** @type {(view: View, seat: number) => number} */
function pipCount(view, seat) {
  const onPoints = range(24).map(
    (index) => countAt(view, seat, index + 1) * (seat ? 24 - index : index + 1),
  );
  return onPoints.reduce((sum, pips) => sum + pips, 25 * view.bar[seat]);
}

/** @type {Board<Shown, Move, Move>} */
export default {
  styles: [STYLES, RACE_STYLES],

  mount(root, table) {
    const near = table.you ?? 0;
    const board = geometry(near);
    const scene = new Scene(root, tr("Board"), BOARD_HEIGHT + TRAY_HEIGHT, paint);
    scene.backdrop.append(board.art);
    /** @type {Place | undefined} */
    let held;

    /** @param {Place | undefined} place */
    const movesFrom = (place) =>
      scene.legal.filter((move) => move.type === "move" && move.from === place);
    /** @param {Place} place */
    const topOf = (place) => stacksOf(scene.view)[near][place].slice(-1);

    /** @param {Place | undefined} place */
    function hold(place) {
      // A checker on the bar is the only one that can move, so it needs no choosing.
      held = movesFrom("bar").length ? "bar" : place;
      scene.repaint();
    }

    /** @type {(view: Shown, seat: number, place: Place, last: Told[]) => SVGElement[]} */
    function paintStack(view, seat, place, last) {
      const own = last.filter((move) => move.seat === seat);
      const arrived =
        own.filter(({ to }) => to === place).length -
        own.filter(({ from }) => from === place).length;
      const ids = stacksOf(view)[seat][place];
      return ids.map((id, index) => {
        const top = index === ids.length - 1;
        const movable = top && seat === near && movesFrom(place).length > 0;
        const look = [
          "checker",
          COLOURS[seat],
          index >= ids.length - arrived && "last",
          movable && (held === place ? "chosen" : !held && "playable"),
        ];
        const parts =
          place === "off"
            ? [box(22, 8, 2.5, "edge")]
            : [
                svg("circle", { class: "edge", r: 11.2 }),
                top && ids.length > 5
                  ? text(ids.length, 0, 0, "")
                  : svg("circle", { class: "ring", r: 6.5 }),
              ];
        return put(
          svg("g", { class: look }, parts),
          board.checker(place, seat, index, ids.length),
          id,
        );
      });
    }

    /** @type {(view: View, place: Place) => SVGElement} */
    function paintPlace(view, place) {
      const move = movesFrom(held).find((one) => one.to === place);
      const pick = movesFrom(place).length > 0 && (() => hold(held === place ? undefined : place));
      const area = box(POINT.width - 1, POINT.length, 8, move ? "slot" : "grip");
      const shape = put(svg("g", { class: move && "target" }, area), board.middle(place, near));
      const [white, black] = [0, 1].map((seat) => countAt(view, seat, place));
      const words = [
        placeName(place),
        white && term("backgammon", "{n} white", { n: white }),
        black && term("backgammon", "{n} black", { n: black }),
        white + black === 0 && term("backgammon", "empty"),
        move && term("backgammon", "move here"),
      ];
      return control(shape, {
        label: words.filter(Boolean).join(", "),
        key: placeName(place),
        // Nothing was tapped to choose a checker on the bar, so one stray touch would play it.
        confirm: move && held === "bar",
        selected: held === place,
        onPress: move ? () => table.play(move) : pick,
      });
    }

    /** @type {(view: Shown, legal: Move[]) => any[]} */
    function paint(view, legal) {
      const last = lastMoves(scene.history);
      const checkers = [0, 1].flatMap((seat) =>
        PLACES.flatMap((place) => paintStack(view, seat, place, last)),
      );
      const places = PLACES.map((place) => paintPlace(view, place));
      const pips = [0, 1].map((seat) =>
        text(
          tr("{side}: {n} pips", { side: sideName(seat), n: pipCount(view, seat) }),
          seat === near ? 251 : 80,
          BOARD_HEIGHT / 2,
          "note",
        ),
      );
      const answering = legal.some((move) => move.type === "take");
      const tray = [
        dice(view, TRAY_Y),
        cubeButtons(table, legal, TRAY_Y),
        !answering && rollButton(table, view, legal, TRAY_Y),
      ];
      return [pips, view.cube && cube(table, view.cube), tray, checkers, places];
    }

    /** @type {(seat: number, from: Place, to: Place) => Promise<void>} */
    function shift(seat, from, to) {
      const own = stacksOf(scene.view)[seat];
      const moved = own[from].splice(-1);
      own[to].push(...moved);
      const gliding = scene.glide(undefined, seat === table.you ? 260 : 420);
      scene.lift(moved);
      return gliding;
    }

    /** @type {((dx: number, dy: number) => void) | null} */
    let follow = null;
    onDrag(scene.element, {
      start: (at) => movesFrom(board.placeAt(at)).length > 0,
      move(to, from) {
        if (!follow) {
          hold(board.placeAt(from));
          follow = scene.lift(held ? topOf(held) : []);
        }
        follow(to.x - from.x, to.y - from.y);
      },
      end(at) {
        follow = null;
        const move = movesFrom(held).find((one) => one.to === board.placeAt(at));
        if (move) table.play(move);
        else scene.glide(undefined, 150);
      },
      cancel() {
        if (follow) scene.repaint();
        follow = null;
      },
    });

    return {
      draw(position) {
        held = position.legal.some((move) => move.from === "bar") ? "bar" : undefined;
        scene.draw(position);
      },

      animate: scene.animator({
        ...diceEvents(table, scene),
        ...cubeEvents(scene),
        async move(_, { seat, from, to }) {
          await shift(seat, from, to);
          if (seat !== table.you) await pause(200);
        },
        hit: (_, { seat, point }) => shift(1 - seat, point, "bar"),
        game_won: (_, __, after) => pause(after.result ? 0 : 2000),
      }),

      preview: (move) => scene.preview(move.type === "move" && { ...move, seat: near }),

      hint(move) {
        if (move.type === "roll") {
          scene.mark("hinted", NEXT);
          return suggest(table, tr("Roll"));
        }
        if (move.type !== "move") {
          scene.mark("hinted", move.type);
          return suggest(table, cubeMoveName(move));
        }
        hold(move.from);
        scene.mark("hinted", ...topOf(move.from), placeName(move.to));
        suggest(table, placeName(move.from), placeName(move.to));
      },

      seat({ view }, seat) {
        const { match_to } = table.options;
        const score = match_to > 1 ? ` · ${view.scores[seat]}/${match_to}` : "";
        const note = sideName(seat) + score;
        return { note, colour: seat ? "#2b2523" : "#fffdf6" };
      },
    };
  },
};
