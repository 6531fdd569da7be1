/** The links at the head of every page. On a phone they have a row of their own, which wraps. */

import { html, set } from "../kit/dom.js";
import { term, tr } from "../kit/language.js";

export function links() {
  const sections = {
    tournaments: tr("Tournaments"),
    friends: tr("Friends"),
    store: term("hall", "Store"),
    me: tr("You"),
  };
  return Object.entries(sections).map(([id, text]) => html("a", { id, href: `#/${id}` }, text));
}

/** @param {boolean} waiting Whether anyone is asking to be the player's friend. */
export function markRequests(waiting) {
  const link = /** @type {HTMLElement} */ (document.getElementById("friends"));
  set(link, { class: waiting && "asked", title: waiting && tr("Requests") });
}
