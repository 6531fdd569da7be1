/** Puts a game's board on screen, and takes it from one version to the next. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Board, Drawing, Position, Table } from "../boards/contract.js" */

import { BOARDS } from "../boards/index.js";
import { html } from "../kit/dom.js";
import { moveFocus } from "./arrows.js";

const NOT_LOADED = "The game could not be loaded. Check your connection, and reload the page.";

/**
 * Resolves once a stylesheet is in force in `parent`.
 * @param {ParentNode} parent
 * @param {URL} href
 */
export function addStyles(parent, href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(NOT_LOADED));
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

  /**
   * @param {string} game
   * @returns {Promise<Board>}
   */
  async load(game) {
    if (!Object.hasOwn(BOARDS, game)) throw new Error(`This page has no board for ${game}.`);
    const shared = ["../kit/theme.css", "./stage.css"].map((name) =>
      addStyles(this.#shadow, new URL(name, import.meta.url)),
    );
    const [{ default: board }] = await Promise.all([BOARDS[game](), ...shared]).catch((cause) => {
      throw new Error(NOT_LOADED, { cause });
    });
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
    this.element.addEventListener("keydown", (event) => moveFocus(this.#shadow, event));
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
    const canAct = live && match.status === "active" && match.to_act.includes(match.you ?? -1);
    /** @type {Position} */
    const after = {
      view: match.view,
      legal: (canAct && match.legal) || [],
      canAct,
      toAct: match.to_act,
      result: match.result,
      version: match.version,
    };
    if (animated && this.position) {
      try {
        for (const event of match.events ?? []) {
          await this.drawing?.animate?.(event, this.position, after);
        }
      } catch (error) {
        // A fault in an animation must not stop the match.
        console.error(error);
      }
    }
    this.position = after;
    this.redraw();
  }

  redraw() {
    if (this.position) this.drawing?.draw(this.position);
  }
}
