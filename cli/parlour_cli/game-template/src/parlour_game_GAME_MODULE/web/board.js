// Served as /web/games/GAME-ID/board.js, from where these paths reach Parlour's kit.
import { button } from "../../kit/controls.js";
import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { suggest } from "../../kit/words.js";

const named = (card) => tr("Card {n}", { n: card });

export default {
  styles: [new URL("./board.css", import.meta.url)],

  mount(root, table) {
    const trick = html("div", { class: "row felt" });
    const hand = html("div", { class: "row" });
    root.append(trick, hand);

    return {
      draw({ view, legal }) {
        const led = { class: "card", role: "img", "aria-label": named(view.led) };
        fill(trick, view.led !== null && html("span", led, String(view.led)));
        const cards = view.hand.map((card) => {
          const move = legal.find((one) => one.card === card);
          const look = { class: "card", "aria-label": named(card) };
          return button(String(card), move && (() => table.play(move)), look);
        });
        fill(hand, cards);
      },

      hint: (move) => suggest(table, named(move.card)),
    };
  },
};
