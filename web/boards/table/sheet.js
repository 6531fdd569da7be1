/** A score sheet: folded under the table, and held over it for a moment when a round ends. */

/** @import { Position } from "../contract.js" */

import { fill, html } from "../../kit/dom.js";
import { pause } from "../../kit/motion.js";

/**
 * The first row names the columns, and each row begins with its own name.
 * @typedef {{title: string, rows: (string | number)[][]}} Page
 */

const READING_MS = 3800;

/** @param {Page} page */
function tabulate({ title, rows: [heads, ...rows] }) {
  const body = rows.map(([name, ...cells]) => {
    const figures = cells.map((cell) => html("td", {}, cell));
    return html("tr", {}, html("th", { scope: "row" }, name), figures);
  });
  const names = heads.map((head) => html("th", { scope: "col" }, head));
  return html("table", {}, html("caption", {}, title), html("tr", {}, names), body);
}

export class Sheet {
  #pages = html("div");
  #element = html("details", { class: "sheet" }, html("summary", {}, "Score sheet"), this.#pages);
  /**
   * A view has only totals, so these are the rounds seen to end here, by version.
   * @type {Map<number, Page>}
   */
  #rounds = new Map();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(this.#element);
  }

  /**
   * @param {Position} position
   * @param {Page[]} standing What the view itself tells.
   */
  draw({ version, result }, ...standing) {
    const past = [...this.#rounds].filter(([at]) => at <= version).sort(([a], [b]) => b - a);
    const pages = [...standing, ...past.map(([, page]) => page)];
    fill(this.#pages, pages.map(tabulate));
    this.#element.hidden = pages.length === 0;
    if (result) this.#element.open = true;
  }

  /**
   * @param {Position} after
   * @param {Page} page
   */
  async announce({ version }, page) {
    this.#rounds.set(version, page);
    const notice = html("div", { class: "sheet notice", role: "status" }, tabulate(page));
    this.#root.append(notice);
    await pause(READING_MS);
    notice.remove();
  }
}
