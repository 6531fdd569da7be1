/** The board of a game that has none: its screen of text, with a button for each choice. */

/** @import { Screen } from "../../clients/js/api.js" */
/** @import { Board, Position } from "../boards/contract.js" */
/** @import { Sitting } from "./sitting.js" */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { tr } from "../kit/language.js";

/** @type {(sitting: Sitting) => Board} */
export const textBoard = (sitting) => ({
  styles: [new URL("./text-board.css", import.meta.url)],

  mount(root) {
    const { client, match } = sitting;
    const text = html("pre");
    const choices = html("div", { class: "row" });
    const box = html("input", { "aria-label": tr("Your move"), maxlength: 200 });
    const send = html("button", {}, tr("Send"));
    const form = html("form", { class: "row", hidden: true, onsubmit }, box, send);
    root.append(text, choices, form);
    /** @type {Position} */
    let position;
    let cursor = "";

    /** @param {Promise<Screen>} request */
    async function show(request) {
      const screen = await request.catch((error) => sitting.complain(error));
      // The screen of a later version is fetched again once that version is drawn.
      if (!screen || !position.live || screen.version !== position.version) return;
      cursor = screen.cursor;
      text.textContent = screen.text;
      const offered = position.canAct ? screen.choices : [];
      fill(
        choices,
        offered.map(({ key, label }) => button(label, () => answer(key), { "data-key": key })),
      );
      form.hidden = !position.canAct;
    }

    /** @param {string} input */
    function answer(input) {
      sitting.stage.taps.acted();
      show(client.answer(match.id, { input, cursor }));
    }

    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      answer(box.value);
      box.value = "";
    }

    return {
      draw(shown) {
        position = shown;
        for (const one of choices.children) one.toggleAttribute("disabled", true);
        if (shown.live) return void show(client.screen(match.id));
        // The server has no screens of the past, so a replay is told by its story alone.
        fill(text);
        fill(choices);
        form.hidden = true;
      },
    };
  },
});
