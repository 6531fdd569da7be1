/** A list that is shown a page at a time, so that keeping it fresh is one request at any size. */

/** @import { Child } from "../../kit/dom.js" */

import { button } from "../../kit/controls.js";
import { fill, html } from "../../kit/dom.js";
import { term } from "../../kit/language.js";
import { reporter } from "../parts.js";

export const PAGE = 20;

/**
 * Gives a way to draw in `parent` only when `facts` have changed, which leaves the focus, a
 * finger's tap and a screen reader's place alone.
 * @param {Element} parent
 * @returns {(facts: unknown, draw: () => Child) => void}
 */
export function redrawing(parent) {
  let drawn = "";
  return (facts, draw) => {
    const now = JSON.stringify(facts);
    if (now !== drawn) fill(parent, draw());
    drawn = now;
  };
}

/**
 * @template Row
 * @param {(query: {limit: number, cursor?: string}) => Promise<{data: Row[], next?: string | null}>} ask
 * @param {(rows: Row[]) => Child} draw
 * @param {() => unknown} context Whatever else the drawing depends on.
 */
export function pager(ask, draw, context) {
  const list = html("div", { tabindex: -1 });
  const redraw = redrawing(list);
  const { line, attempt } = reporter();
  /** @type {string[]} The cursors that led to this page. */
  let trail = [];
  let asked = 0;

  async function load(wanted = trail) {
    const turn = ++asked;
    trail = wanted;
    const { data, next } = await ask({ limit: PAGE, cursor: wanted.at(-1) });
    if (turn !== asked) return;
    const step = (/** @type {string[]} */ to) => attempt(() => load(to));
    const steps = [
      button(term("page", "Previous"), wanted.length > 0 && step(wanted.slice(0, -1))),
      button(term("page", "Next"), next ? step([...wanted, next]) : null),
    ];
    redraw([data, next, wanted, context()], () => [
      draw(data),
      (Boolean(next) || wanted.length > 0) && html("div", { class: "row steps" }, steps),
    ]);
  }

  const restart = attempt(() => load([]), { overtakes: true });
  return { element: html("div", {}, list, line), load, restart };
}
