/** Puts a game's board on screen, and takes it from one version to the next. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Board, Drawing, Position, Table } from "../boards/contract.js" */
/** @import { Story } from "./story.js" */

import { BOARDS, folderOf } from "../boards/index.js";
import { html } from "../kit/dom.js";
import { later, loadWords, tr } from "../kit/language.js";
import { guardTaps } from "../kit/taps.js";
import { moveFocus } from "./arrows.js";
import { isDue } from "./words.js";

const NOT_LOADED = later(
  "The game could not be loaded. Check your connection, and reload the page.",
);

/**
 * Resolves once a stylesheet is in force in `parent`.
 * @param {ParentNode} parent
 * @param {URL} href
 */
export function addStyles(parent, href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(tr(NOT_LOADED)));
    parent.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

export class Stage {
  /** Has a shadow root of its own, so that a board's styles and the frame's never meet. */
  element = html("div", { class: "stage" });
  #shadow = this.element.attachShadow({ mode: "open" });
  #root = html("div", { class: "board", tabindex: -1, hidden: true });
  /** @type {Drawing | undefined} */
  drawing;
  /** @type {Position | undefined} */
  position;
  taps = guardTaps(this.element);
  #story;

  /** @param {Story} story */
  constructor(story) {
    this.#story = story;
  }

  /**
   * @param {string} game
   * @returns {Promise<Board | null>} Null for a studio's game that has none.
   */
  async load(game) {
    const folder = folderOf(game);
    const module = folder ? BOARDS[game]() : import(`../games/${game}/board.js`);
    const shared = ["../kit/theme.css", "./stage.css"].map((name) =>
      addStyles(this.#shadow, new URL(name, import.meta.url)),
    );
    const loads = Promise.all([module, loadWords(folder ?? `games/${game}`), ...shared]);
    const [{ default: board }] = await loads.catch((cause) => {
      throw new Error(tr(NOT_LOADED), { cause });
    });
    return board && this.dress(board);
  }

  /** @param {Board} board */
  async dress(board) {
    await Promise.all((board.styles ?? []).map((href) => addStyles(this.#shadow, href)));
    return board;
  }

  /**
   * @param {Board} board
   * @param {Table} table
   */
  mount(board, table) {
    this.#root.hidden = false;
    this.#shadow.append(this.#root);
    this.drawing = board.mount(this.#root, table);
    this.#root.addEventListener("armed", () => table.say(tr("Tap it again to play it.")));
    this.element.addEventListener("keydown", (event) => moveFocus(this.#shadow, event));
  }

  /** Whether the board is one of many quick moves, such as snake. */
  get rapid() {
    return this.#root.hasAttribute("data-repeats");
  }

  /** Makes keys work at once, but never at the cost of something that the player is typing in. */
  takeKeys() {
    if (document.activeElement === document.body) this.#root.focus({ preventScroll: true });
  }

  /**
   * @param {Match} match
   * @param {{animated: boolean, live: boolean}} how
   */
  async show(match, { animated, live }) {
    const canAct = live && isDue(match);
    const story = this.#story;
    /** @type {Position["history"] | undefined} */
    let history;
    /** @type {Position} */
    const after = {
      view: match.view,
      legal: (canAct && match.legal) || [],
      canAct,
      toAct: match.to_act,
      result: match.result,
      version: match.version,
      live,
      get history() {
        history ??= story.upTo(match.version);
        return history;
      },
    };
    if (animated && this.position) {
      try {
        const events = match.events ?? [];
        for (const [index, event] of events.entries()) {
          await this.drawing?.animate?.(event, this.position, after);
          story.tell(match.version, events.length - index - 1);
        }
      } catch (error) {
        // A fault in an animation must not stop the match.
        console.error(error);
      }
    }
    this.position = after;
    this.redraw();
  }

  /** The board as its labels tell it, but for the places that are empty. */
  describe() {
    const empty = tr("{at}, empty", { at: "" });
    /** @type {(node: Node) => string[]} */
    const read = (node) => {
      if (!(node instanceof Element)) return [node.textContent?.trim() ?? ""];
      if (node.matches("[hidden], [aria-hidden=true]")) return [];
      const label = node.getAttribute("aria-label");
      const whole = label !== null && !node.querySelector("[aria-label]");
      return whole ? [label] : [...node.childNodes].flatMap(read);
    };
    return [
      read(this.#root)
        .filter((one) => one && !one.endsWith(empty))
        .join("; "),
    ];
  }

  /** @param {object} move One that is being sent. */
  preview(move) {
    this.taps.acted();
    if (this.drawing?.preview && this.position) return this.drawing.preview(move, this.position);
    const pressed = this.#shadow.activeElement;
    if (pressed?.matches("button, [role=button]")) pressed.setAttribute("data-pending", "");
  }

  redraw() {
    this.#shadow.querySelector("[data-pending]")?.removeAttribute("data-pending");
    if (this.position) this.drawing?.draw(this.position);
  }
}
