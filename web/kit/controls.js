/** Things to press, by finger, mouse or keyboard. */

/** @import { Table } from "../boards/contract.js" */
/** @import { Attributes } from "./dom.js" */

import { html, set } from "./dom.js";
import { byFinger } from "./taps.js";
import { coinCount } from "./words.js";

/**
 * Makes a newly built element a labelled button. With no `onPress` it is disabled: a screen
 * reader can still read it, but Tab passes it by.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {object} how
 * @param {string} how.label What it is and holds: "Pit 3, 4 seeds".
 * @param {string} [how.key] Names it from one drawing to the next, so that it keeps the focus.
 * @param {boolean} [how.selected]
 * @param {boolean} [how.confirm] For a target too small for a finger: a first touch only gives it
 *   `data-armed`, and a second presses it. A mouse or a key presses it at once.
 * @param {(() => unknown) | false | null} [how.onPress]
 */
export function control(element, { label, key = label, selected, confirm, onPress }) {
  const onclick = () => {
    if (!onPress) return;
    const arms = confirm && byFinger() && !element.hasAttribute("data-armed");
    const root = /** @type {ParentNode} */ (element.getRootNode());
    root.querySelector("[data-armed]")?.removeAttribute("data-armed");
    if (!arms) return onPress();
    element.setAttribute("data-armed", "");
    element.dispatchEvent(new Event("armed", { bubbles: true }));
  };
  return set(element, {
    role: "button",
    tabindex: onPress ? 0 : -1,
    "aria-label": label,
    "aria-disabled": !onPress,
    "aria-pressed": selected,
    "data-key": key,
    onclick,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (!onPress || event.target !== element || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      onPress();
    },
  });
}

/**
 * An ordinary button, disabled if it has no `onPress`. `{class: "primary"}` makes it stand out.
 * @param {string} text
 * @param {(() => unknown) | false | null | undefined} onPress
 * @param {Attributes} [attributes]
 */
export function button(text, onPress, attributes = {}) {
  const onclick = onPress ? () => onPress() : null;
  const own = { type: "button", "data-key": text, disabled: !onPress, onclick };
  return html("button", { ...own, ...attributes }, text);
}

/**
 * A button for a store item, showing how many the player has or else its price.
 * @param {Table} table
 * @param {string} item
 * @param {string} text
 * @param {(() => unknown) | false | null | undefined} onPress Should lead to `table.spend`.
 * @param {Attributes} [attributes]
 */
export function boosterButton(table, item, text, onPress, attributes = {}) {
  const { count, price } = table.stock(item);
  const element = button(text, (count > 0 || price !== null) && onPress, attributes);
  const stock = count || price === null ? `×${count}` : coinCount(price);
  element.append(" ", html("small", {}, stock));
  return element;
}

/**
 * Handles keys, by `KeyboardEvent.key`, while the focus is in `root`. Other keys, and shortcuts
 * with Ctrl, Alt or Meta, are left alone.
 * @param {HTMLElement | SVGElement} root
 * @param {Record<string, (event: KeyboardEvent) => unknown>} handlers
 */
export function onKeys(root, handlers) {
  set(root, {
    tabindex: 0,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const handler = handlers[event.key] ?? handlers[event.key.toLowerCase()];
      if (!handler || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) {
        return;
      }
      // Enter and Space belong to whichever button has the focus.
      if (event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      handler(event);
    },
  });
}
