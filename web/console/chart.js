/** Bars for each day, stacked by series, with the same numbers as a table. */

import { html, svg } from "../kit/dom.js";
import { figure, folded } from "./parts.js";

/** @typedef {{name: string, values: (number | null)[]}} Series */

const [WIDTH, HEIGHT, LEFT, TOP, FLOOR] = [420, 170, 38, 8, 148];
const COLOURS = ["--accent", "--seat-3", "--seat-1", "--seat-6", "--seat-4", "--seat-7"];
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {(number | null)[]} values */
export const sum = (values) =>
  values.reduce((/** @type {number} */ all, one) => all + (one ?? 0), 0);

/** The least round number that is no smaller, and whose half is whole. @param {number} most */
function ceiling(most) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return ([2, 4, 6, 8].find((times) => times * unit >= most) ?? 10) * unit;
}

/** The smallest become one, when there are more than colours. @param {Series[]} series */
function fewer(series) {
  if (series.length <= COLOURS.length) return series;
  const rest = series.slice(COLOURS.length - 1);
  const values = rest[0].values.map((_, day) => sum(rest.map((one) => one.values[day])));
  return [...series.slice(0, COLOURS.length - 1), { name: "Others", values }];
}

/** @type {(title: string, days: string[], series: Series[]) => SVGElement} */
function picture(title, days, series) {
  /** @type {(day: number, layers?: number) => number} */
  const stacked = (day, layers) => sum(series.slice(0, layers).map(({ values }) => values[day]));
  const top = ceiling(Math.max(...days.map((_, day) => stacked(day))));
  const step = (WIDTH - LEFT) / days.length;
  const y = (/** @type {number} */ value) => FLOOR - (value / top) * (FLOOR - TOP);
  const grid = [0, top / 2, top].map((value) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, SHORT.format(value)),
  ]);
  const bars = series.map(({ name, values }, layer) =>
    values.map((value, day) => {
      if (!value) return null;
      const place = {
        x: LEFT + day * step + 1,
        y: y(stacked(day, layer + 1)),
        width: step - 2,
        height: FLOOR - y(value),
      };
      const tip = svg("title", {}, `${days[day]}, ${name}: ${figure(value)}`);
      return svg("rect", { ...place, fill: `var(${COLOURS[layer]})` }, tip);
    }),
  );
  const ends = [
    svg("text", { x: LEFT, y: HEIGHT - 5 }, days[0]),
    svg("text", { x: WIDTH, y: HEIGHT - 5, "text-anchor": "end" }, days.at(-1)),
  ];
  const label = `${title}, by day. The numbers follow as a table.`;
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    bars,
    ends,
  );
}

/** @type {(title: string, days: string[], series: Series[]) => HTMLElement} */
function numbers(title, days, series) {
  const head = ["Day", ...series.map(({ name }) => name)].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const rows = days.map((name, day) => {
    const cells = series.map(({ values }) =>
      html("td", {}, values[day] === null ? "–" : figure(values[day])),
    );
    return html("tr", {}, html("th", { scope: "row" }, name), cells);
  });
  return html(
    "div",
    { class: "numbers", tabindex: 0, role: "group", "aria-label": `${title}, in numbers` },
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows.reverse())),
  );
}

/**
 * @param {string} title
 * @param {string[]} dates
 * @param {Series[]} series Largest first.
 */
export function chart(title, dates, series) {
  const days = dates.map((date) => DAY.format(new Date(date)));
  const drawn = fewer(series);
  const keys = drawn.map(({ name }, layer) =>
    html("li", { style: { "--colour": `var(${COLOURS[layer]})` } }, name),
  );
  return [
    picture(title, days, drawn),
    html("ul", { class: "legend" }, keys),
    folded("Numbers", numbers(title, days, series)),
  ];
}
