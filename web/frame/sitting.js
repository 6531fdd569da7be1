/** One player at one match: the board, everything round it, and the traffic with the server. */

/** @import { Game, Match, SentEmote } from "../../clients/js/api.js" */
/** @import { Frontend } from "../../clients/js/frontend.js" */
/** @import { Board, Table } from "../boards/contract.js" */

import { ParlourError } from "../../clients/js/errors.js";
import { fill, html } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { sound } from "../kit/sound.js";
import { drafts, prefer, preference } from "../kit/storage.js";
import { Actions } from "./actions.js";
import { Commands } from "./commands.js";
import { Emotes } from "./emotes.js";
import { Feed } from "./feed.js";
import { follow, linger } from "./following.js";
import { invitation } from "./invitation.js";
import { ratingChange } from "./rating.js";
import { Seats } from "./seats.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { Tempo } from "./tempo.js";
import { Wallet } from "./wallet.js";
import { isDue, isOver, isSerious, replayStatus, seatNames, sentence, status } from "./words.js";

/**
 * What a sitting needs of the element that holds it.
 * @typedef {object} Host
 * @property {(type: string, detail: object) => void} tell
 * @property {(matchId: string) => void} open
 * @property {(notice: string) => void} reopen Sets the table again, from the match as it stands.
 * @property {boolean} takesKeys
 * @property {AbortSignal} signal
 */

export class Sitting {
  #status = html("span", { role: "status" });
  #message = html("p", { class: "message", part: "message", role: "alert" });
  #offline = html("p", { class: "offline", role: "status", hidden: true }, tr("Reconnecting…"));
  /** @type {{chosenIn: number, playedAs: Promise<number | null>} | undefined} Both are versions. */
  #sending;
  #invitation = html("div", { class: "waiting", hidden: true });
  #commands;
  #emotes;
  #seats;
  #story;
  #tempo;
  #actions;
  /** @type {Board | undefined} */
  #board;

  /**
   * @param {Frontend} client
   * @param {Match} match
   * @param {Game} game
   * @param {Host} host
   */
  constructor(client, match, game, host) {
    this.client = client;
    /** The newest version to have been shown. A replay does not change it. */
    this.match = match;
    this.game = game;
    this.host = host;
    this.wallet = new Wallet(client);
    this.#story = new Story(match.you);
    this.#tempo = new Tempo(host.signal);
    this.stage = new Stage(this.#story);
    this.feed = new Feed((...shown) => this.#arrive(...shown), this.#tempo);
    this.#seats = new Seats(host.signal);
    this.#emotes = new Emotes(this, this.#seats);
    this.#story.element.append(this.#emotes.opener, this.#emotes.spoken);
    this.#actions = new Actions(this);
    this.#commands = new Commands(this);
    this.#commands.element.hidden = true;
    this.element = html(
      "div",
      { class: "frame", part: "frame" },
      this.#seats.element,
      html("p", { class: "status", part: "status" }, this.#status, this.#seats.timer),
      this.#invitation,
      this.stage.element,
      this.#message,
      this.#story.element,
      this.#commands.element,
      this.#actions.element,
      this.#offline,
    );
    this.#message.dataset.waiting = tr("Playing your move…");
    this.#offerSkipping();
    this.#measure();
  }

  #offerSkipping() {
    const { stage, feed } = this;
    const skip = (/** @type {Event} */ event) => {
      if (!feed.busy) return;
      this.#tempo.skip();
      if (!stage.position?.canAct || this.#sending) stage.taps.spend(event);
    };
    stage.element.addEventListener("pointerdown", skip, true);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.skip());
  }

  skip() {
    if (this.feed.busy || this.#sending) this.#tempo.skip();
  }

  get mayType() {
    const { game, match } = this;
    return game.screen && match.you !== null && match.status === "active";
  }

  get typing() {
    return !this.#commands.element.hidden;
  }

  switchTyping() {
    prefer("typing", !this.typing);
    this.#showCommands();
    this.#actions.show();
    if (this.typing) this.#commands.focus();
  }

  #showCommands() {
    this.#commands.element.hidden = !(this.mayType && preference("typing"));
    if (this.typing) this.#commands.follow(this.match);
  }

  #showInvitation() {
    const { status, join_code, seats } = this.match;
    const open = status === "waiting" && join_code && seats.some((seat) => seat.status === "open");
    if (open && this.#invitation.hidden) fill(this.#invitation, invitation(this));
    this.#invitation.hidden = !open;
  }

  async #showRating() {
    const { client, match, host } = this;
    if (match.mode !== "ranked" || match.you === null || match.seats.length < 2) return;
    if (!match.result || match.void_reason) return;
    // The result stands without it.
    this.#actions.rating = (await ratingChange(client, match, host.signal).catch(() => "")) ?? "";
    this.#actions.show();
  }

  /** Once its seed is out, only the league can tell. */
  async #findOutIfDaily() {
    const { league, seats, you } = this.match;
    if (!league || seats.length > 1 || you === null) return;
    const leagues = await this.client.leagues();
    this.#actions.daily = leagues.some(({ id, daily }) => id === league && daily);
  }

  /** On a phone, the story has whatever height the rest leaves. */
  #measure() {
    const others = [...this.element.children].filter((one) => one !== this.#story.element);
    const observer = new ResizeObserver(() => {
      const used = others.reduce((sum, one) => sum + one.getBoundingClientRect().height, 0);
      requestAnimationFrame(() => this.#story.element.style.setProperty("--used", `${used}px`));
    });
    for (const one of others) observer.observe(one);
    this.host.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Loads the board, and then follows the match. `element` must be on the page. */
  async run() {
    const { match, game, host } = this;
    const readAt = performance.now();
    const shops = game.items.length > 0 && match.you !== null && !isSerious(match);
    [this.#board] = await Promise.all([
      this.#loadBoard(),
      shops && this.wallet.load(),
      this.#findOutIfDaily().catch(() => {}),
      // The match can be played without its past.
      this.#story.load(this.client, match).catch((error) => this.complain(error)),
    ]);
    if (host.signal.aborted) return;
    this.feed.offer(match, readAt);
    const onEmote = (/** @type {SentEmote} */ emote) => this.#emotes.hear(emote);
    try {
      if (!isOver(match)) await follow(this, this.#offline, onEmote);
      this.#showRating();
      await linger(this, (offered) => this.#actions.offerRematch(offered), onEmote);
    } catch (error) {
      this.complain(error);
    }
    this.#offline.hidden = true;
  }

  async #loadBoard() {
    const { game, stage } = this;
    const board = await stage.load(game.id);
    if (board) return board;
    if (game.screen) return stage.dress((await import("./text-board.js")).textBoard(this));
    this.say(tr("This page has no board for {game}.", { game: game.name }));
  }

  /**
   * Shows any version, as the present or as a step of a replay.
   * @param {Match} match
   * @param {boolean} animated
   * @param {number | null} readAt Null in a replay.
   */
  async present(match, animated, readAt) {
    const { stage } = this;
    if (match.view && this.#board) {
      if (!stage.drawing) {
        stage.mount(this.#board, this.#table(match));
        if (this.host.takesKeys) stage.takeKeys();
      }
      await stage.show(match, { animated, live: readAt !== null });
    }
    this.#story.tell(match.version);
    const { drawing, position } = stage;
    this.#seats.show(match, (seat) => position && drawing?.seat?.(position, seat), readAt);
    const prompt = position?.canAct ? drawing?.prompt?.(position) : undefined;
    const words = readAt === null ? replayStatus(match) : (prompt ?? status(match));
    // Setting the same words again would have a screen reader repeat them.
    if (this.#status.textContent !== words) this.#status.textContent = words;
    this.element.dataset.status = match.status;
    this.element.classList.toggle("your-turn", Boolean(position?.canAct));
  }

  /** @param {string} words */
  say(words, refused = false) {
    this.#message.textContent = words;
    this.#message.classList.toggle("refused", refused);
  }

  /** @param {unknown} error */
  complain(error) {
    if (this.host.signal.aborted) return;
    this.say(sentence(error), true);
    sound("refused");
    this.host.tell("error", { error });
  }

  /** @type {(match: Match, readAt: number, animated: boolean) => Promise<void>} */
  async #arrive(match, readAt, animated) {
    if (this.host.signal.aborted) return;
    this.#story.add(match);
    await this.present(match, animated, readAt);
    const ended = isOver(match) && !isOver(this.match);
    if (ended) sound(match.result?.ranks[match.you ?? -1] === 1 ? "win" : "end");
    else if (isDue(match) && !isDue(this.match)) sound("turn");
    this.#tempo.beforeDeadline(match, readAt, () => {
      const { drawing, position } = this.stage;
      if (position?.canAct) drawing?.lastCall?.(position);
    });
    this.match = match;
    this.#showCommands();
    this.#showInvitation();
    this.#emotes.offer();
    this.#actions.show();
    this.element.dataset.version = String(match.version);
    this.host.tell("change", { match });
    if (ended) this.host.tell("finish", { match });
  }

  /**
   * @param {object} move
   * @param {string} [item] The store item that it uses.
   */
  async #play(move, item) {
    const { position } = this.stage;
    const earlier = this.#sending;
    if (!position?.canAct || earlier?.chosenIn === position.version) return false;
    // The stream can show a move, and the player's next turn, long before its answer comes.
    if (earlier) {
      const played = await earlier.playedAs;
      if (this.#sending) return false;
      // Chosen without sight of the earlier move, this one is most likely a repeat of it.
      if (played === null || played > position.version) {
        this.#refresh();
        return false;
      }
    }
    this.stage.preview(move);
    if (!this.stage.rapid) sound("move");
    const playedAs = this.#send(position.version, move, item).finally(() => {
      this.#sending = undefined;
      this.element.toggleAttribute("data-sending", false);
    });
    this.#sending = { chosenIn: position.version, playedAs };
    this.element.toggleAttribute("data-sending", true);
    return (await playedAs) !== null;
  }

  /**
   * Gives the version that the move made, once that is on screen, or null if it was refused.
   * @type {(version: number, move: object, item?: string) => Promise<number | null>}
   */
  async #send(version, move, item) {
    this.say("");
    const match = { id: this.match.id, version };
    try {
      if (item && !this.wallet.stock(item).count) await this.wallet.buy(item);
      // Repeating is safe, as the move names its version, so it outlasts any break in the network.
      // It is repeated often, since any wait after the network is back may be on the player's clock.
      const call = { retries: Infinity, longestBackoffMs: 500, signal: this.host.signal };
      const answer = await this.client.move(match, move, call);
      if (item) this.wallet.spent(item);
      this.host.tell("move", { move, match: answer });
      this.feed.offer(answer);
      await this.feed.reached(answer.version);
      // The stream may have brought the move before its answer did, with the old stock.
      if (item) this.#refresh();
      return answer.version;
    } catch (error) {
      if (error instanceof ParlourError && error.code === "stale_version") {
        this.say(tr("The game has moved on. Look again, and then play."), true);
      } else {
        this.complain(error);
      }
      if (!this.feed.busy) this.#tempo.rest();
      this.#refresh();
      return null;
    }
  }

  #refresh() {
    if (!this.feed.busy) this.stage.redraw();
    this.#actions.show();
  }

  /** @type {(match: Match) => Table} */
  #table(match) {
    return {
      game: match.game,
      you: match.you,
      names: seatNames(match),
      options: match.options,
      ranked: isSerious(match),
      signal: this.host.signal,
      play: (move) => this.#play(move),
      spend: (item, move) => this.#play(move, item),
      stock: (item) => this.wallet.stock(item),
      say: (words) => this.say(words),
      skip: () => this.skip(),
      ...drafts(`${match.id} ${match.you}`),
      validate: (move) => this.client.validate(match.id, move).catch(() => null),
    };
  }
}
