/** The one rule that the browser knows: where a snake will be after a tick. */

/** @import { Direction } from "./cabinet.js" */

import { STEPS, squares } from "./cabinet.js";

/**
 * @typedef {{snake: string[], direction: Direction, food: string | null, next_food: string[],
 *   tick: number, crashed: boolean, continues_left: number, score: number}} View
 */

export const SIDE = 15;
export const GRID = squares(SIDE);

/** @type {(square: string, direction: Direction) => string | null} Null beyond a wall. */
export function beside(square, direction) {
  const { x, y } = GRID.place(square);
  const to = { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
  return GRID.holds(to) ? GRID.name(to.x, to.y) : null;
}

/** @type {(due: string | undefined, snake: string[]) => string | null} */
function served(due, snake) {
  if (!due || snake.length === SIDE * SIDE) return null;
  let square = due;
  while (snake.includes(square)) {
    square = beside(square, "right") ?? `a${(Number(square.slice(1)) % SIDE) + 1}`;
  }
  return square;
}

/**
 * The view a tick later. Its `food` is null once all that the server has shown is eaten.
 * @type {(view: View, direction: Direction) => View}
 */
export function stepped(view, direction) {
  const after = { ...view, direction, tick: view.tick + 1 };
  const head = beside(view.snake[0], direction);
  const body = view.snake.slice(0, -1);
  if (!head || body.includes(head)) return { ...after, crashed: true };
  if (head !== view.food) return { ...after, snake: [head, ...body] };
  const snake = [head, ...view.snake];
  const [due, ...next_food] = view.next_food;
  return { ...after, snake, food: served(due, snake), next_food, score: view.score + 10 };
}
