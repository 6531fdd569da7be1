/** Fields, and forms that send once and say why they were refused. */

/** @import { Attributes, Child } from "../kit/dom.js" */
/** @import { Values } from "./desk.js" */

import { ParlourError } from "../../clients/js/parlour.js";
import { field, select } from "../hall/parts.js";
import { fill, html, set } from "../kit/dom.js";
import { explain } from "./parts.js";

/** @type {(label: string, name: string, attributes?: Attributes) => HTMLLabelElement} */
export const input = (label, name, attributes) =>
  field(label, html("input", { name, autocomplete: "off", ...attributes }));

/** @type {(label: string, name: string, attributes?: Attributes) => HTMLLabelElement} */
export const number = (label, name, attributes) =>
  input(label, name, { type: "number", min: 1, ...attributes });

/** @type {(label: string, name: string, attributes?: Attributes) => HTMLLabelElement} */
export const password = (label, name, attributes) =>
  input(label, name, {
    type: "password",
    required: true,
    autocomplete: "current-password",
    ...attributes,
  });

/** @type {(label: string, name: string) => HTMLLabelElement} */
export const oneTimeCode = (label, name) =>
  input(label, name, {
    required: true,
    inputmode: "numeric",
    autocomplete: "one-time-code",
    pattern: "[0-9]{3} ?[0-9]{3}",
  });

export const reason = (label = "Reason", required = true) =>
  input(label, "reason", { required, maxlength: 500, pattern: ".*\\S.*" });

export const optionalReason = () => reason("Reason (optional)", false);

/** @type {(label: string, name: string, checked?: boolean) => HTMLLabelElement} */
export const tick = (label, name, checked) =>
  html("label", { class: "tick" }, html("input", { type: "checkbox", name, checked }), label);

/** @type {(legend: string, ...children: Child[]) => HTMLElement} */
export const group = (legend, ...children) =>
  html("fieldset", {}, html("legend", {}, legend), ...children);

/** @type {(label: string, name: string, choices: string[][], chosen?: string) => HTMLLabelElement} */
export function choice(label, name, choices, chosen) {
  const options = select(
    choices.map(([value, text = value]) => [value, text]),
    chosen,
  );
  return field(label, set(options, { name }));
}

/**
 * Calls `changed` with a choice's value, now and whenever it changes.
 * @type {(label: HTMLLabelElement, changed: (value: string) => void) => HTMLLabelElement}
 */
export function watched(label, changed) {
  const control = /** @type {HTMLSelectElement} */ (label.querySelector("select"));
  changed(control.value);
  return set(label, { onchange: () => changed(control.value) });
}

/** @type {(...fields: Child[]) => HTMLElement} */
export const beside = (...fields) => html("div", { class: "fields" }, ...fields);

/** @param {string | undefined} typed */
export const numeric = (typed) => (typed === undefined ? undefined : Number(typed));

/** @param {string | undefined} typed A time in the reader's zone. */
export const instant = (typed) => typed && new Date(typed).toISOString();

/**
 * @param {string} verb
 * @param {Child} fields
 * @param {(values: Values) => unknown} submit
 * @param {{danger?: boolean, also?: Child}} [look] `also` stands beside the button.
 */
export function form(verb, fields, submit, { danger, also } = {}) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  // Not `disabled`, which would drop the keyboard's focus.
  const send = html("button", { class: danger ? "danger" : "primary" }, verb);
  const element = html(
    "form",
    { onsubmit },
    fields,
    refusal,
    html("div", { class: "buttons" }, send, also),
  );

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (send.hasAttribute("aria-disabled")) return;
    set(send, { "aria-disabled": true });
    fill(refusal);
    const given = [...new FormData(element)].filter(([, value]) => value !== "");
    try {
      await submit(/** @type {Values} */ (Object.fromEntries(given)));
    } catch (error) {
      fill(refusal, explain(error));
      const name = error instanceof ParlourError && error.problem.field;
      const culprit = name && element.elements.namedItem(name);
      if (culprit instanceof HTMLElement) culprit.focus();
    } finally {
      set(send, { "aria-disabled": null });
    }
  }
  return element;
}

/**
 * A search, which is kept in the address so that Back and links work.
 * @type {(verb: string, ...fields: Child[]) => HTMLElement}
 */
export function filters(verb, ...fields) {
  const go = (/** @type {Values} */ values) => {
    const trimmed = Object.entries(values).map(([name, value]) => [name, value.trim()]);
    const search = new URLSearchParams(trimmed.filter(([, value]) => value));
    const hash = `${location.hash.split("?")[0]}?${search}`;
    if (hash === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = hash;
  };
  return set(form(verb, fields.flat(), go), { class: "filters", role: "search" });
}

/** A name that goes in a route's path. @type {(label: string, name: string) => HTMLLabelElement} */
export const slug = (label, name) =>
  input(label, name, {
    required: true,
    pattern: "[A-Za-z0-9][A-Za-z0-9_.\\-]{0,63}",
    title: "Up to 64 letters, digits, dots, hyphens or underscores",
    placeholder: "letters-and-digits",
  });
