/** Draws the Markdown that games' rules are written in. Markup in it stays text. */

import { html } from "../kit/dom.js";

const SPAN = /(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\[[^\]]+\]\([^)]+\))/;
// The name of a refusal or an ending, as in "(`board_full`)", is of use only to a programmer.
const CODE_ASIDE = /\s\(`[a-z_]+`(?:,\s`[a-z_]+`)*\)/g;
const ITEM = /^(?:-|\d+\.) /m;

/** @param {string} text */
export function markdown(text) {
  // Odd pieces lie between fences.
  return text
    .replace(CODE_ASIDE, "")
    .split(/^ *```.*\n?/m)
    .flatMap((piece, index) =>
      index % 2
        ? html("pre", { tabindex: 0 }, piece)
        : piece.split(/\n\s*\n/).flatMap((one) => (one.trim() ? block(one.trim()) : [])),
    );
}

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
function block(text) {
  if (text.startsWith("#")) return [html("h3", {}, spans(text.replace(/^#+ /, "")))];
  if (text.startsWith("|")) return [grid(text)];
  const [lead, ...items] = text.split(ITEM);
  if (items.length === 0) return [html("p", {}, spans(lead))];
  const tag = text[lead.length] === "-" ? "ul" : "ol";
  const list = html(
    tag,
    {},
    items.map((item) => html("li", {}, spans(item))),
  );
  return lead ? [...block(lead), list] : [list];
}

/** @param {string} text */
function grid(text) {
  const [head, , ...body] = text.split("\n").map((line) => line.split("|").slice(1, -1));
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, spans(cell))),
    );
  const rows = [row("th", head), ...body.map((cells) => row("td", cells))];
  return html("div", { class: "scrolls" }, html("table", {}, rows));
}

/**
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
function spans(text) {
  return text.split(SPAN).map((span, index) => {
    if (index % 2 === 0) return span;
    if (span.startsWith("`")) return html("code", {}, span.slice(1, -1));
    if (span.startsWith("**")) return html("strong", {}, spans(span.slice(2, -2)));
    if (span.startsWith("*")) return html("em", {}, span.slice(1, -1));
    // Links lead to the repository's pages, which the server does not have.
    return span.slice(1, span.indexOf("]"));
  });
}
