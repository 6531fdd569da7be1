/** What has happened: since the player's last move, which is always in view, and from the start. */

/** @import { Frontend } from "../../clients/js/frontend.js" */
/** @import { Told } from "../boards/contract.js" */

import { button } from "../kit/controls.js";
import { fill, html, set } from "../kit/dom.js";
import { tr } from "../kit/language.js";

const MOST_RECENT = 40;
const MOST_SPOKEN = 20;
// More letters than three lines hold on a phone.
const LONG = 110;
// The line above the board says these.
const NOT_NEWS = ["finished", "cancelled"];

export class Story {
  /** @type {Told[]} */
  #events = [];
  /** How many of them have been told, and where those that are in view begin. */
  #told = 0;
  #since = 0;
  /** The latest spell of play: one move of the player's own, or all the others' in a row. */
  #spell = { from: 0, own: true };
  #you;
  #recent = html("p");
  #spoken = html("div", { class: "unseen", role: "log" });
  #log = html("ol", { tabindex: 0, "aria-label": tr("Log") });
  #opener = button("≡", () => this.#open(!this.element.hasAttribute("data-open")), {
    "aria-label": tr("Log"),
    title: tr("Log"),
    "aria-expanded": false,
  });
  element = html(
    "div",
    { class: "story", part: "story" },
    html("div", { class: "recent" }, this.#recent),
    this.#opener,
    html("div", { class: "log" }, this.#log),
    this.#spoken,
  );

  /** @param {number | null} you */
  constructor(you) {
    this.#you = you;
    set(this.element, {
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.#open(false),
    });
  }

  /**
   * @param {Frontend} client
   * @param {{id: string, version: number}} match
   */
  async load(client, { id, version }) {
    for await (const event of client.every(`/v1/matches/${encodeURIComponent(id)}/events`)) {
      if (event.version > version) break;
      this.#events.push(event);
    }
  }

  /** @param {{version: number, events?: Record<string, any>[]}} match */
  add({ version, events = [] }) {
    if (version > (this.#events.at(-1)?.version ?? 0)) {
      this.#events.push(.../** @type {Told[]} */ (events));
    }
  }

  /** @param {number} version */
  upTo(version) {
    return this.#events.slice(0, this.#end(version));
  }

  /**
   * Tells the story as far as a version, but for that version's last `untold` events.
   * @param {number} version
   */
  tell(version, untold = 0) {
    const end = Math.max(0, this.#end(version) - untold);
    const opening = this.#told === 0 || end < this.#told;
    if (end < this.#told) {
      this.#told = this.#since = 0;
      this.#spell = { from: 0, own: true };
      fill(this.#log);
    }
    const from = this.#told;
    for (; this.#told < end; this.#told++) {
      const [event, before] = [this.#events[this.#told], this.#events[this.#told - 1]];
      if (event.version !== before?.version) {
        const own = event.seat === this.#you;
        this.#begin(own);
        this.#log.append(html("li", { class: [own && "own"] }));
      }
      this.#log.lastElementChild?.append(`${event.sentence ?? ""} `);
    }
    if (end === from) return;
    fill(this.#recent, this.#news(Math.max(this.#since, end - MOST_RECENT), end, "span"));
    this.#recent.classList.toggle("long", this.#recent.textContent.length > LONG);
    if (!opening) this.#spoken.append(...this.#news(Math.max(from, end - MOST_SPOKEN), end, "p"));
    while (this.#spoken.childElementCount > MOST_SPOKEN) this.#spoken.firstChild?.remove();
  }

  /**
   * What the others did stays in view through the player's first step, which may be only a roll.
   * @param {boolean} own
   */
  #begin(own) {
    const last = this.#spell;
    if (!own && !last.own) return;
    this.#since = own && last.own ? this.#told : last.from;
    this.#spell = { from: this.#told, own };
  }

  /** @type {(from: number, to: number, tag: "p" | "span") => HTMLElement[]} */
  #news(from, to, tag) {
    return this.#events
      .slice(from, to)
      .filter(({ type, sentence }) => sentence && !NOT_NEWS.includes(type))
      .map(({ seat, sentence }) =>
        html(tag, { class: [seat === this.#you && "own"] }, sentence, " "),
      );
  }

  /** @param {number} version */
  #end(version) {
    return this.#events.findLastIndex((event) => event.version <= version) + 1;
  }

  /** @param {boolean} open */
  #open(open) {
    this.element.toggleAttribute("data-open", open);
    set(this.#opener, { "aria-expanded": open });
  }
}
