/** The buttons under the board: whatever a player can do that is not a move. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Sitting } from "./sitting.js" */

import { button } from "../kit/controls.js";
import { fill, html, set, svg } from "../kit/dom.js";
import { term, tr } from "../kit/language.js";
import { soundIsOn, switchSound } from "../kit/sound.js";
import { guardTaps } from "../kit/taps.js";
import { coinCount } from "../kit/words.js";
import { isOver, isSerious, isWithheld, seatNames } from "./words.js";

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const [WAVES, CROSS] = ["M16 9q2 3 0 6m3-9q4 6 0 12", "m16 9 6 6m0-6-6 6"];
const KEYBOARD = "M2 6h20v12H2zm4 4h0m4 0h0m4 0h0m4 0h0M8 14h8";

/** @type {(label: string, d: string, on: boolean, onPress: () => unknown) => HTMLElement} */
function toggle(label, d, on, onPress) {
  const names = { "aria-label": label, title: label, "data-key": label };
  const element = button("", onPress, { ...names, class: "toggle", "aria-pressed": on });
  element.append(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d })));
  return element;
}

export class Actions {
  element = html("div", { class: "actions row", part: "actions", tabindex: -1 });
  /** An opponent has asked for a rematch. */
  #challenged = false;
  /** What a ranked result did to the player's rating. */
  rating = "";
  /** The match is a run of a daily challenge, of today or of any day. */
  daily = false;
  #sitting;
  #taps = guardTaps(this.element);
  #resigning = false;
  /** @type {HTMLElement | undefined} */
  #replay;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** @param {boolean} offered */
  offerRematch(offered) {
    this.#challenged = offered;
    this.show();
  }

  show() {
    const wanted = [...this.#choices(), ...this.#switches()].filter(
      (one) => one instanceof Element,
    );
    const shown = this.element.children;
    // A button that is replaced under a finger loses the tap, and versions can come fast.
    const same = (/** @type {Element} */ one, /** @type {number} */ at) =>
      one.isEqualNode(shown[at]);
    if (wanted.length !== shown.length || !wanted.every(same)) fill(this.element, wanted);
  }

  /** @returns {unknown[]} */
  #choices() {
    const { match } = this.#sitting;
    const seat = match.you === null ? null : match.seats[match.you];
    if (isOver(match)) return this.#afterwards(match);
    if (!seat) return [];
    if (seat.status === "left")
      return [!match.tournament && this.#does(tr("Play again"), () => this.#anew(), "primary")];
    return match.status === "waiting" ? this.#beforehand(match, seat.status) : this.#inPlay(match);
  }

  #switches() {
    const sitting = this.#sitting;
    const hush = () => {
      switchSound();
      this.show();
    };
    return [
      sitting.mayType &&
        toggle(tr("Type moves"), KEYBOARD, sitting.typing, () => sitting.switchTyping()),
      toggle(tr("Sound"), SPEAKER + (soundIsOn() ? WAVES : CROSS), soundIsOn(), hush),
    ];
  }

  /** @type {(match: Match, status: string) => HTMLElement[]} */
  #beforehand({ id }, status) {
    const { client } = this.#sitting;
    const leave = this.#asks(status === "invited" ? tr("Decline") : tr("Leave"), () =>
      client.leave(id),
    );
    if (status !== "invited") return [leave];
    return [this.#asks(tr("Accept"), () => client.accept(id), "primary"), leave];
  }

  /** @param {Match} match */
  #inPlay(match) {
    const { client, game, stage, wallet } = this.#sitting;
    const { id, seats, draw_offer: offer } = match;
    const [quit, sure] =
      seats.length > 1 ? [tr("Resign"), tr("Yes, resign")] : [tr("Give up"), tr("Yes, give up")];
    const confirm = (/** @type {boolean} */ resigning) => () => {
      this.#resigning = resigning;
      this.#taps.acted();
      this.show();
    };
    if (this.#resigning) {
      return [
        this.#asks(sure, () => client.resign(id), "danger"),
        button(tr("Keep playing"), confirm(false), { "data-key": quit }),
      ];
    }
    if (offer && offer.seat !== match.you && !offer.accepted.includes(match.you ?? -1)) {
      return [
        html("span", {}, tr("{name} offers a draw.", { name: seatNames(match)[offer.seat] })),
        this.#asks(tr("Accept"), () => client.draw(id, "accept"), "primary"),
        this.#asks(tr("Decline"), () => client.draw(id, "decline")),
      ];
    }
    const hints = game.hints && !isSerious(match) && stage.drawing?.hint;
    const draws = seats.length > 1 && seats.every((seat) => seat.player);
    const draw = term("offer", "Offer draw");
    const propose = this.#asks(draw, () => client.draw(id, "offer"));
    return [
      wallet.loaded && html("span", { class: "coins" }, coinCount(wallet.stock("coins").count)),
      hints && button(tr("Hint"), stage.position?.canAct && (() => this.#hint())),
      draws && offer && set(button(draw, null), { "aria-label": tr("Draw offered") }),
      draws && !offer && propose,
      button(quit, confirm(true), { "data-key": quit }),
    ];
  }

  /** @param {Match} match */
  #afterwards(match) {
    const { client, host } = this.#sitting;
    const again = async () => host.open((await client.rematch(match.id)).id);
    const rematch = match.mode === "ranked" ? tr("Rematch (unrated)") : tr("Rematch");
    const text = match.seats.length > 1 ? rematch : tr("Play again");
    const offerEnded = ["declined", "deserted"].includes(match.cancel_reason ?? "");
    // A tournament gives out the next match itself, and a daily challenge is played once.
    const single = (match.tournament || this.daily || isWithheld(match)) && !this.#challenged;
    const repeatable = match.you !== null && (match.result || offerEnded) && !single;
    return [
      this.#replay,
      this.rating && html("b", { class: "rating", role: "status" }, this.rating),
      this.#challenged && html("span", { role: "status" }, tr("You are offered a rematch.")),
      repeatable && this.#does(text, again, "primary"),
      !this.#replay && match.view && this.#does(tr("Step through"), () => this.#stepThrough()),
    ];
  }

  /** The others are still playing, so it cannot be a rematch. Bots take their places, if they can. */
  async #anew() {
    const { client, game, host, match } = this.#sitting;
    const { per_move_s, initial_s, increment_s } = match.clock;
    const seats = match.seats.map(({ bot }, seat) => {
      if (seat === match.you) return { player: "me" };
      return game.bots ? { bot: /** @type {"medium"} */ (bot ?? "medium") } : {};
    });
    const clock = per_move_s || initial_s ? { per_move_s, initial_s, increment_s } : null;
    const options = match.mode === "ranked" ? {} : match.options;
    host.open((await client.createMatch({ game: game.id, seats, options, clock })).id);
  }

  async #hint() {
    const { client, match, stage } = this.#sitting;
    try {
      const { move } = await client.hint(match.id);
      if (stage.position?.version === match.version) stage.drawing?.hint?.(move);
    } catch (error) {
      this.#sitting.complain(error);
    }
  }

  async #stepThrough() {
    const { replayControls } = await import("./replay.js");
    this.#replay = await replayControls(this.#sitting);
    this.show();
  }

  /**
   * A button for a request that changes the match.
   * @param {string} text
   * @param {() => Promise<Match>} request
   * @param {string} [look]
   */
  #asks(text, request, look) {
    return this.#does(text, async () => this.#sitting.feed.offer(await request()), look);
  }

  /**
   * @param {string} text
   * @param {() => Promise<unknown>} work
   * @param {string} [look]
   */
  #does(text, work, look) {
    const press = () => {
      this.#sitting.say("");
      this.#taps.acted();
      work().catch((error) => this.#sitting.complain(error));
    };
    return button(text, press, { class: look });
  }
}
