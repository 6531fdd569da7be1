/** A form for a game's house rules, made from the JSON Schema of its options. */

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { field, select } from "../parts.js";
import { CHOICES, RULES } from "./names.js";

/**
 * @param {any} schema
 * @returns {{input: HTMLInputElement | HTMLSelectElement, read: () => unknown}}
 */
function entry(schema) {
  const shape = schema.anyOf?.[0] ?? schema;
  if (shape.enum) {
    /** @type {unknown[]} */
    const values = schema.anyOf ? [null, ...shape.enum] : shape.enum;
    const text = (/** @type {any} */ value) => tr(CHOICES[value] ?? String(value));
    const input = select(
      values.map((value, index) => [index, text(value)]),
      values.indexOf(schema.default),
    );
    return { input, read: () => values[input.selectedIndex] };
  }
  if (shape.type === "boolean") {
    const input = html("input", { type: "checkbox", checked: schema.default });
    return { input, read: () => input.checked };
  }
  const limits = { min: shape.minimum, max: shape.maximum };
  const input = html("input", { type: "number", value: schema.default, ...limits });
  return { input, read: () => (input.value === "" ? schema.default : Number(input.value)) };
}

/**
 * @param {string} game
 * @param {[name: string, schema: any][]} offered
 * @param {HTMLDetailsElement} element Is unfolded to show a refusal.
 */
export function optionsForm(game, offered, element) {
  const title = (/** @type {string} */ name) =>
    tr(RULES[`${game} ${name}`] ?? RULES[name] ?? name.replaceAll("_", " "));
  const entries = offered.map(([name, schema]) => ({ name, schema, ...entry(schema) }));
  /** @param {string} name */
  const refuse = (name) => {
    const found = entries.find((one) => one.name === name);
    if (!found) return;
    element.open = true;
    found.input.focus();
    const { min, max, validity } = /** @type {HTMLInputElement} */ (found.input);
    const rule = title(name);
    throw new Error(
      min && max && !validity.valid
        ? tr("{rule}: choose a whole number from {min} to {max}.", { rule, min, max })
        : tr("{rule}: that does not work with the other choices.", { rule }),
    );
  };
  return {
    fields: entries.map(({ name, input }) => field(title(name), input)),
    refuse,
    check() {
      for (const { name, input } of entries) if (!input.validity.valid) refuse(name);
    },
    /** Only what was changed, since one option's default can depend on another. */
    read: () =>
      Object.fromEntries(
        entries
          .filter(({ schema, read }) => read() !== schema.default)
          .map(({ name, read }) => [name, read()]),
      ),
  };
}
