/** What `<parlour-game>` and `<parlour-tournament>` both do on somebody's page. */

import { Frontend } from "../../clients/js/frontend.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { language, tr } from "../kit/language.js";
import { guestClient } from "./guest.js";
import { addStyles } from "./stage.js";
import { sentence } from "./words.js";

const HOME = new URL("../..", import.meta.url).href;

/** A client, by the element's attributes. @param {HTMLElement} element */
async function signIn(element) {
  const url = element.getAttribute("server") ?? HOME;
  const [token, key] = [element.getAttribute("token"), element.getAttribute("public-key")];
  if (token) return new Frontend({ url, credential: token });
  if (key) return (await guestClient(url, key)).client;
  throw new Error(`Give <${element.localName}> a token or a public-key.`);
}

/**
 * The element's client, set to ask for what the frame shows.
 * @param {HTMLElement & {client?: Frontend}} element
 */
export async function connect(element) {
  const client = element.client ?? (await signIn(element));
  Object.assign(client.settings, { words: true, emotes: true, language });
  return client;
}

/**
 * Says in `content` why the element cannot go on, and tells the page.
 * @type {(element: HTMLElement, content: Element, error: unknown, restart: () => void) => void}
 */
export function fail(element, content, error, restart) {
  const retry = button(tr("Try again"), restart);
  fill(content, html("p", { class: "notice", role: "alert" }, sentence(error), retry));
  tell(element, "error", { error });
}

/**
 * Gives a way to add these sheets once, which tries again after a failure.
 * @type {(parent: ParentNode, base: string, sheets: string[]) => () => Promise<unknown>}
 */
export function styler(parent, base, sheets) {
  /** @type {Promise<unknown> | undefined} */
  let styled;
  return () => {
    styled ??= Promise.all(sheets.map((name) => addStyles(parent, new URL(name, base)))).catch(
      (error) => {
        styled = undefined;
        throw error;
      },
    );
    return styled;
  };
}

/** @type {(element: HTMLElement, type: string, detail: object) => void} */
export function tell(element, type, detail) {
  const init = { detail, bubbles: true, composed: true };
  element.dispatchEvent(new CustomEvent(`parlour-${type}`, init));
}
