/** The small things that every page is made of. */

/** @import { Actor, Person } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */

import { copier, field } from "../hall/parts.js";
import { html } from "../kit/dom.js";

export { gameName } from "../hall/parts.js";

const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
export const explain = (error) => (error instanceof Error ? error.message : String(error));

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en-GB", { maximumFractionDigits: 1 });

/** @type {(n: number, one: string, many?: string) => string} */
export const counted = (n, one, many = `${one}s`) => `${figure(n)} ${n === 1 ? one : many}`;

/** A code, such as `no_show`, as words. @param {string} code */
export const spelt = (code) => code.replaceAll("_", " ");

/** In the reader's time zone. @param {string | null} at */
export const when = (at) =>
  at && html("time", { datetime: at, title: at }, MOMENT.format(new Date(at)));

/**
 * Text that someone else wrote, which cannot turn its neighbours right to left.
 * @param {string | null} text
 */
export const theirs = (text) => text && html("bdi", {}, text);

/** @param {string} text */
export const code = (text) => html("code", {}, text);

/** @type {(text: string, bad?: boolean) => HTMLElement} */
export const badge = (text, bad) => html("span", { class: ["badge", bad && "bad"] }, spelt(text));

/** @type {(page: string, id: string, text?: Child) => HTMLElement} */
export const link = (page, id, text = code(id)) =>
  html("a", { href: `#/${page}/${encodeURIComponent(id)}` }, text);

/** @param {Person} player */
export const playerLink = ({ id, name }) => link("players", id, theirs(name));

/** @param {Actor} actor */
export const actorName = ({ kind, name }) => theirs(name ?? kind);

/** @type {(items: Child[]) => Child} */
export const commas = (items) =>
  html("span", {}, ...items.flatMap((one, at) => (at ? [", ", one] : [one])));

/** @type {(...children: Child[]) => HTMLElement} */
export const buttons = (...children) => html("div", { class: "buttons" }, ...children);

/** @type {(title: Child, ...actions: Child[]) => HTMLElement} */
export const heading = (title, ...actions) =>
  html("div", { class: "heading" }, html("h1", {}, title), buttons(...actions));

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const panel = (title, ...children) =>
  html("section", { class: "panel", "aria-label": title }, html("h2", {}, title), ...children);

/** @type {(title: string, ...children: Child[]) => HTMLDetailsElement} */
export const folded = (title, ...children) =>
  html("details", {}, html("summary", {}, title), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const aside = (...children) => html("p", { class: "aside" }, ...children);

/** @param {unknown} value */
export const json = (value) => html("pre", {}, JSON.stringify(value, null, 2));

/** Leaves out what has no value. @param {Record<string, Child>} named */
export function facts(named) {
  const known = Object.entries(named).filter(([, value]) => value || value === 0);
  return html(
    "dl",
    {},
    known.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
  );
}

/**
 * Something to copy, which the server gives only once.
 * @type {(label: string, value: string | null) => HTMLElement}
 */
export function secret(label, value) {
  if (!value)
    return html("p", {}, `${label}: the answer that held it was lost. Remove it and make another.`);
  const box = html("input", { readonly: true, value, onfocus: () => box.select() });
  return html("div", { class: "inline" }, field(label, box), copier(box));
}
