/** Animation that gives way to a player's wish for less of it. */

let pace = 1;

/**
 * Multiplies the length of every tween and pause.
 * @param {number} factor
 */
export function setPace(factor) {
  pace = factor;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @typedef {(t: number) => number} Easing */
/** @type {Easing} */
export const linear = (t) => t;
/** @type {Easing} */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @type {Easing} */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/** @type {(from: number, to: number, t: number) => number} */
export const mix = (from, to, t) => from + (to - from) * t;

/**
 * Calls `step` on each frame with a number that rises to exactly 1. With reduced motion, or in a
 * hidden tab, the only call is with 1.
 * @param {number} ms
 * @param {(t: number) => void} step
 * @param {Easing} [easing]
 */
export async function tween(ms, step, easing = easeInOut) {
  const length = reducedMotion() ? 0 : ms * pace;
  const began = performance.now();
  // Less than a frame would only cost a frame.
  for (let gone = 0; gone < length && length > 8 && !document.hidden; ) {
    step(easing(gone / length));
    await nextFrame();
    gone = performance.now() - began;
  }
  step(1);
}

/**
 * Slides an element from one point to another, by its `transform`. The units are the SVG's own,
 * or pixels for HTML.
 * @param {HTMLElement | SVGElement} element
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
export function slide(element, from, to, ms = 250) {
  return tween(ms, (t) => {
    element.style.transform = `translate(${mix(from.x, to.x, t)}px, ${mix(from.y, to.y, t)}px)`;
  });
}

/**
 * Leaves time to read something, such as a full trick. Reduced motion does not shorten it.
 * @param {number} ms
 */
export async function pause(ms) {
  if (!document.hidden) await new Promise((resolve) => setTimeout(resolve, ms * pace));
}

/** Frames stop when a tab is hidden, so a timer stands behind each. */
function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });
}
