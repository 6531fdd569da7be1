/** `<parlour-game>`: any match, on any page. See docs/web.md. */

/** @import { Frontend } from "../clients/js/frontend.js" */

import { connect, fail, styler, tell } from "./frame/element.js";
import { Sitting } from "./frame/sitting.js";
import { ownStatus } from "./frame/words.js";
import { fill, html } from "./kit/dom.js";
import { chooseLanguage, language, tr } from "./kit/language.js";
import { soundByDefault } from "./kit/sound.js";

/**
 * Enough of a game that is no longer installed to show who played, and how it ended.
 * @type {(id: string, error: any) => any}
 */
function removed(id, error) {
  if (error.code !== "not_found") throw error;
  return { id, name: id, how_to_play: "", items: [] };
}

export class ParlourGame extends HTMLElement {
  static observedAttributes = ["match", "game", "token", "public-key", "server", "lang"];

  /**
   * A client to use in place of the `token` and `public-key` attributes.
   * @type {Frontend | undefined}
   */
  client;
  #shadow = this.attachShadow({ mode: "open" });
  #content = html("div");
  #life = new AbortController();
  #style = styler(this.#shadow, import.meta.url, ["./kit/theme.css", "./frame/frame.css"]);
  /** @type {Sitting | undefined} */
  #sitting;

  /** The match as it is on screen. */
  get state() {
    return this.#sitting?.match;
  }

  connectedCallback() {
    this.#restart();
  }

  disconnectedCallback() {
    this.#life.abort();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (before === now || !this.isConnected) return;
    if (name === "game" && before) this.removeAttribute("match");
    // The match that this element has just opened for itself.
    if (name === "match" && now === this.state?.id) return;
    this.#restart();
  }

  #restart(notice = "") {
    this.#life.abort();
    this.#life = new AbortController();
    this.#sitting = undefined;
    const { signal } = this.#life;
    this.#sit(signal, notice).catch((error) => {
      if (!signal.aborted) fail(this, this.#content, error, () => this.#restart());
    });
  }

  /** @type {(signal: AbortSignal, notice: string) => Promise<void>} */
  async #sit(signal, notice) {
    fill(this.#content, html("p", { class: "notice" }, tr("Setting the table…")));
    this.#shadow.append(this.#content);
    // Waiting here also lets a page set several attributes for the price of one start.
    await Promise.all([this.#style(), chooseLanguage(this.lang)]);
    if (signal.aborted) return;
    this.#content.lang = language;
    if (this.hasAttribute("sound")) soundByDefault();
    const [id, game] = [this.getAttribute("match"), this.getAttribute("game")];
    if (!id && !game) return;
    const client = await connect(this);
    const match = await (id ? client.match(id) : this.#resumeOrCreate(client, game ?? "", signal));
    const facts = await client.game(match.game).catch((error) => removed(match.game, error));
    if (signal.aborted) return;
    this.#sitting = new Sitting(client, match, facts, {
      signal,
      takesKeys: this.hasAttribute("take-keys"),
      tell: (type, detail) => tell(this, type, detail),
      open: (next) => this.setAttribute("match", next),
      reopen: (why) => signal.aborted || this.#restart(why),
    });
    this.#sitting.say(notice);
    this.setAttribute("match", match.id);
    fill(this.#content, this.#sitting.element);
    tell(this, "open", { match, game: facts });
    await this.#sitting.run();
  }

  /**
   * Without resuming, each reload of a page would leave another match open.
   * @param {Frontend} client
   * @param {string} game
   * @param {AbortSignal} signal
   */
  async #resumeOrCreate(client, game, signal) {
    const pages = await Promise.all(
      ["active", "waiting"].map((status) => client.matches({ game, status, limit: 5 })),
    );
    const seated = pages
      .flatMap((page) => page.data)
      .find((match) => ownStatus(match) === "joined");
    // The start that took this one's place would create a second match.
    signal.throwIfAborted();
    const terms = JSON.parse(this.getAttribute("terms") ?? "{}");
    return seated ?? client.createMatch({ ...terms, game });
  }
}

if (!customElements.get("parlour-game")) customElements.define("parlour-game", ParlourGame);
