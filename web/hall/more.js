/** A list that grows by a page at each press. A first visit does not load this. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { reporter } from "./parts.js";

/**
 * Puts the first page in `list`, and gives what goes under it: the button, and any refusal.
 * @template Row
 * @param {Element} list
 * @param {(cursor?: string | null) => Promise<{data: Row[], next?: string | null}>} ask
 * @param {(row: Row) => Node} draw
 */
export async function showMore(list, ask, draw) {
  const { line, attempt } = reporter();
  /** @type {string | null | undefined} */
  let cursor;
  const addPage = async () => {
    const { data, next } = await ask(cursor);
    list.append(...data.map(draw));
    cursor = next;
    more.hidden = !next;
  };
  const more = html("p", {}, button(tr("Show more"), attempt(addPage)));
  await addPage();
  return [line, more];
}
