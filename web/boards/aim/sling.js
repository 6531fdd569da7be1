/** Aiming by catapult: pull back from anywhere, and let go. */

/** @import { Point } from "./shapes.js" */

import { onDrag, pointIn } from "../../kit/pointer.js";
import { Dial, Panel } from "./panel.js";
import { bearing, gap } from "./shapes.js";

// A pull shorter than this share of a full one is a change of mind.
const SLACK = 0.08;

/** @param {number} degrees */
const wrapped = (degrees) => ((degrees + 540) % 360) - 180;

export const bearingDial = () =>
  new Dial("Aim", {
    min: -180,
    max: 180,
    value: 0,
    step: 0.1,
    nudge: 0.3,
    words: (degrees) => `${degrees.toFixed(1)}°`,
  });

/**
 * Wires drags, taps and keys to the `aim` and `power` dials, and gives the panel that holds them.
 * @param {HTMLElement} root
 * @param {SVGGraphicsElement} space In whose units and bearings everything here is measured.
 * @param {object} how
 * @param {string} how.verb
 * @param {Dial} how.aim
 * @param {Dial} how.power
 * @param {Dial[]} [how.more]
 * @param {number} how.fullPull
 * @param {() => number} [how.fullPower] What a full pull is worth.
 * @param {(at: Point) => void} how.tapped
 * @param {(at: Point) => boolean} [how.grips] Whether a touch here moves the ball instead.
 * @param {(at: Point) => void} [how.carry]
 * @param {() => void} how.changed
 * @param {() => unknown} how.fire
 */
export function sling(root, space, how) {
  const { aim, power, fullPull, fire, verb } = how;
  const dials = [aim, power, ...(how.more ?? [])];
  for (const dial of dials) dial.onChange = how.changed;
  const panel = new Panel(root, {
    verb,
    dials,
    fire,
    help: "Pull back and let go, or tap to aim.",
    arrows(across, up) {
      aim.set(wrapped(aim.value + across));
      power.add(up * 25);
    },
  });

  let carrying = false;
  let dragged = false;
  let before = [0, 0];
  const restore = () => {
    aim.set(before[0]);
    power.set(before[1]);
  };
  onDrag(space, {
    start(at) {
      carrying = Boolean(how.grips?.(at));
      dragged = false;
      before = [aim.value, power.value];
      return panel.ready;
    },
    move(at, from) {
      dragged = true;
      if (carrying) return how.carry?.(at);
      const pull = gap(at, from) / fullPull;
      if (pull < SLACK) return restore();
      aim.set(bearing(at, from));
      power.set(Math.min(1, (pull - SLACK) / (1 - SLACK)) * (how.fullPower?.() ?? 1000));
    },
    end(at, from) {
      if (!carrying && gap(at, from) >= SLACK * fullPull) panel.fire();
    },
    cancel: restore,
  });
  space.addEventListener("click", (event) => {
    if (!panel.ready || dragged) return;
    if (carrying) how.carry?.(pointIn(space, event));
    else how.tapped(pointIn(space, event));
  });
  return panel;
}

/**
 * A bearing as a move's `dx` and `dy`, with y running down.
 * @param {number} degrees
 */
export function heading(degrees) {
  const radians = (degrees * Math.PI) / 180;
  return { dx: Math.round(Math.sin(radians) * 1e4), dy: Math.round(-Math.cos(radians) * 1e4) };
}

/** @type {(move: {dx: number, dy: number}) => number} */
export const bearingOf = ({ dx, dy }) => bearing({ x: 0, y: 0 }, { x: dx, y: dy });
