/** `<parlour-tournament>`: a tournament and its matches, on any page. See docs/web.md. */

/** @import { Match, Tournament } from "../clients/js/api.js" */
/** @import { Frontend } from "../clients/js/frontend.js" */

import { connect, fail, styler, tell } from "./frame/element.js";
import { isPlaying } from "./frame/words.js";
import { News } from "./hall/news.js";
import { takeOnward, takeToMatch } from "./hall/tournaments/next.js";
import { tournamentView } from "./hall/tournaments/view.js";
import { button } from "./kit/controls.js";
import { fill, html, set } from "./kit/dom.js";
import { chooseLanguage, language, loadWords, tr } from "./kit/language.js";
import { ParlourGame } from "./parlour-game.js";

const SHEETS = ["./kit/theme.css", "./hall/hall.css", "./hall/tournaments/tournament.css"];

/** @typedef {{client: Frontend, news: News, me: string, id: string}} Visitor */

export class ParlourTournament extends HTMLElement {
  static observedAttributes = ["tournament", "token", "public-key", "server", "lang"];

  /**
   * A client to use in place of the `token` and `public-key` attributes.
   * @type {Frontend | undefined}
   */
  client;
  /**
   * The tournament as it was last on screen.
   * @type {Tournament | undefined}
   */
  state;
  #shadow = this.attachShadow({ mode: "open" });
  #style = styler(this.#shadow, import.meta.url, SHEETS);
  #content = html("div", { tabindex: -1 });
  /** Ends with the attributes that it began with. */
  #life = new AbortController();
  /** Ends with what is on screen: the tournament, or one match. */
  #scene = new AbortController();

  connectedCallback() {
    this.#restart();
  }

  disconnectedCallback() {
    this.#life.abort();
    this.#scene.abort();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(_, before, now) {
    if (before !== now && this.isConnected) this.#restart();
  }

  #restart() {
    this.#life.abort();
    this.#life = new AbortController();
    this.state = undefined;
    this.#shadow.append(this.#content);
    this.#stage((signal) => this.#arrive(signal));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} show */
  #stage(show) {
    this.#scene.abort();
    this.#scene = new AbortController();
    const { signal } = this.#scene;
    fill(this.#content, html("p", { class: "notice" }, tr("Loading…")));
    show(signal).catch((error) => signal.aborted || this.#fail(error));
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#scene.abort();
    fail(this, this.#content, error, () => this.#restart());
  }

  /** @param {AbortSignal} signal */
  async #arrive(signal) {
    await Promise.all([this.#style(), chooseLanguage(this.lang)]);
    await Promise.all(["hall", "tournaments"].map(loadWords));
    const id = this.getAttribute("tournament");
    if (signal.aborted || !id) return;
    this.#content.lang = language;
    const client = await connect(this);
    const me = (await client.me()).id;
    if (signal.aborted) return;
    const [news, life] = [new News(), this.#life.signal];
    // Without the stream, an entrant would miss their match and not know it.
    news.on(() => news.error && this.#fail(news.error), life);
    news.follow(client, life);
    this.#showTournament({ client, news, me, id });
  }

  /** @param {Visitor} visitor */
  #showTournament(visitor) {
    const { news, id } = visitor;
    this.#stage(async (signal) => {
      const open = (/** @type {string} */ match) => this.#showMatch(visitor, match);
      const turnTo = (/** @type {string} */ next) => this.setAttribute("tournament", next);
      const changed = (/** @type {Tournament} */ tournament) => {
        if (signal.aborted || JSON.stringify(tournament) === JSON.stringify(this.state)) return;
        this.state = tournament;
        tell(this, "tournament", { tournament });
      };
      takeToMatch(news, id, open, signal);
      const view = await tournamentView(
        { ...visitor, heading: "h2", open, turnTo, changed, signal },
        id,
      );
      if (!signal.aborted) fill(this.#content, view);
    });
  }

  /** @param {Visitor} visitor @param {string} match */
  #showMatch(visitor, match) {
    const { client, news, id } = visitor;
    news.opened.add(match);
    this.#stage(async (signal) => {
      let free = false;
      // There are no notices here, so an entrant is fetched even from a match that they are watching.
      const changed = (/** @type {CustomEvent<{match: Match}>} */ { detail }) => {
        if (free || isPlaying(detail.match)) return;
        free = true;
        takeOnward(news, id, (next) => this.#showMatch(visitor, next), signal);
      };
      const game = Object.assign(new ParlourGame(), { client });
      for (const name of ["lang", "theme", "sound", "take-keys"])
        set(game, { [name]: this.getAttribute(name) });
      set(game, { match, "onparlour-change": changed });
      const back = button(tr("Back to the tournament"), () => this.#showTournament(visitor));
      fill(this.#content, game, html("div", { class: "row steps" }, back));
    });
  }
}

if (!customElements.get("parlour-tournament")) {
  customElements.define("parlour-tournament", ParlourTournament);
}
