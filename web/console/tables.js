/** Tables, and lists that come a page at a time. */

/** @import { Query } from "../../clients/js/transport.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk } from "./desk.js" */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { aside, explain } from "./parts.js";

/**
 * What each heading shows of a row. False leaves the column out.
 * @template Row
 * @typedef {Record<string, ((row: Row) => Child) | false>} Columns
 */

/** @type {<Row>(columns: Columns<Row>, rows: Row[], empty?: string) => HTMLElement} */
export function table(columns, rows, empty = "None.") {
  if (rows.length === 0) return aside(empty);
  const shown = Object.entries(columns).flatMap(([name, cell]) => (cell ? [{ name, cell }] : []));
  const head = shown.map(({ name }) => html("th", { scope: "col" }, name));
  // On a phone each row is a card, whose cells take their headings from `data-name`.
  const body = rows.map((row) =>
    html(
      "tr",
      {},
      shown.map(({ name, cell }) => html("td", { "data-name": name }, html("div", {}, cell(row)))),
    ),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
}

/**
 * A route's first page, with a button for each next one.
 * @type {(desk: Desk, route: string, query: Query, draw: (rows: any[]) => Child) => Promise<HTMLElement>}
 */
export async function paged({ client }, route, query, draw) {
  const ask = (/** @type {string=} */ cursor) => client.get(route, { limit: 25, ...query, cursor });
  let { data, next } = await ask(undefined);
  const list = html("div", {}, draw(data));
  const refusal = html("p", { class: "refusal", role: "alert" });
  const more = button("Show more", async () => {
    const from = next;
    try {
      const page = await ask(from);
      // A double click asks for the same page twice.
      if (from !== next) return;
      [data, next] = [[...data, ...page.data], page.next];
      fill(list, draw(data));
      fill(refusal);
      if (!next) fill(whole, list);
    } catch (error) {
      fill(refusal, explain(error));
    }
  });
  const whole = html("div", { tabindex: -1 }, list, next && [refusal, more]);
  return whole;
}
