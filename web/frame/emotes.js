/** Emotes: shows and speaks those that arrive, and has the button that opens the picker. */

/** @import { SentEmote } from "../../clients/js/api.js" */
/** @import { Seats } from "./seats.js" */
/** @import { Sitting } from "./sitting.js" */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { seatNames } from "./words.js";

const SHOWN_MS = 4000;

export class Emotes {
  opener = button("☺", () => this.#open(), {
    class: "emote",
    "aria-label": tr("Emotes"),
    "aria-expanded": false,
    hidden: true,
  });
  spoken = html("div", { class: "unseen", "aria-live": "polite" });
  #sitting;
  #seats;

  /** @param {Sitting} sitting @param {Seats} seats */
  constructor(sitting, seats) {
    this.#sitting = sitting;
    this.#seats = seats;
  }

  /** Offers the picker once play has begun, if there is a person to read it. */
  offer() {
    const { you, seats, view } = this.#sitting.match;
    this.opener.hidden = you === null || !view || seats.filter((seat) => seat.player).length < 2;
  }

  /** The player's own was shown when it was sent. @param {SentEmote} emote */
  hear(emote) {
    const { id, you } = this.#sitting.match;
    if (emote.match_id === id && emote.seat !== you) this.show(emote);
  }

  /** @param {SentEmote} emote */
  show({ seat, symbol, text }) {
    const bubble = html("span", { class: "bubble", "aria-hidden": true }, `${symbol} ${text}`);
    const name = seatNames(this.#sitting.match)[seat];
    this.#seats.pin(seat, bubble);
    this.spoken.append(html("p", {}, tr("{name} says: {text}", { name, text })));
    setTimeout(() => this.#seats.unpin(seat, bubble), SHOWN_MS);
  }

  #open() {
    import("./emote-picker.js")
      .then(({ switchPicker }) => switchPicker(this.#sitting, this))
      .catch((error) => this.#sitting.complain(error));
  }
}
