/** A score card. */

/** @import { Child } from "../../kit/dom.js" */

import { html } from "../../kit/dom.js";

/**
 * @param {Child[]} headings The first stands over the names.
 * @param {{name: string, current?: boolean, cells: Child[]}[]} rows
 */
export function scoreCard(headings, rows) {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map(({ name, current = false, cells }) =>
    html(
      "tr",
      { "aria-current": current },
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html(
    "table",
    { class: "card", "aria-label": "Score card" },
    html("thead", {}, html("tr", {}, head)),
    html("tbody", {}, body),
  );
}
