/** Nothing is changed without a dialog that says what will happen, and asks. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Values } from "./desk.js" */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { form } from "./forms.js";
import { explain } from "./parts.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [verb] On the button that confirms. By default, the title.
 * @property {Child} [about]
 * @property {Child[]} [fields]
 * @property {boolean} [danger]
 * @property {(values: Values) => Promise<Child>} act Gives the news, or null if it has gone on elsewhere.
 */

/** @type {(desk: Desk, question: Question) => void} */
export function ask(desk, { title, verb = title, about, fields = [], danger, act }) {
  /** @param {Values} values */
  const submit = async (values) => {
    const news = await act(values);
    dialog.close();
    if (news) desk.done(news);
  };
  const also = button("Cancel", () => dialog.close());
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("h2", {}, title),
    about ? html("p", {}, about) : null,
    form(verb, html("div", { class: "stack" }, ...fields), submit, { danger, also }),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * A button that asks, for those who have the scope.
 * @type {(desk: Desk, scope: string, label: string, question: () => Question | Promise<Question>) => Child}
 */
export function action(desk, scope, label, question) {
  const pressed = button(label, async () => {
    try {
      const asked = await question();
      // While it was being made ready, there may have been a second click, or another page.
      if (pressed.isConnected && !document.querySelector("dialog[open]")) ask(desk, asked);
    } catch (error) {
      if (pressed.isConnected) desk.done(explain(error));
    }
  });
  return desk.may(scope) && pressed;
}
