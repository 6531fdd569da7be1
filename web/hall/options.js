/** A form for a game's house rules, made from the JSON Schema of its options. */

import { spell } from "../frame/words.js";
import { html } from "../kit/dom.js";
import { field, select } from "./parts.js";

/** @type {Record<string, string>} */
const LANGUAGES = { en: "English", yo: "Yoruba" };

/**
 * Null for what a player cannot sensibly type, such as a whole golf course.
 * @param {string} name
 * @param {any} schema
 * @returns {{input: HTMLElement, read: () => unknown} | null}
 */
function entry(name, schema) {
  const shape = schema.anyOf?.[0] ?? schema;
  if (shape.enum) {
    /** @type {unknown[]} */
    const values = schema.anyOf ? [null, ...shape.enum] : shape.enum;
    const text = (/** @type {any} */ value) =>
      (name === "language" && LANGUAGES[value]) || spell(String(value ?? "any"));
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
  if (shape.type === "integer") {
    const limits = { min: shape.minimum, max: shape.maximum };
    const input = html("input", { type: "number", value: schema.default, ...limits });
    return { input, read: () => (input.value === "" ? schema.default : Number(input.value)) };
  }
  return null;
}

/** @param {{properties: Record<string, any>}} schema */
export function optionsForm({ properties }) {
  const entries = Object.entries(properties).flatMap(([name, schema]) => {
    const found = entry(name, schema);
    return found ? [{ name, schema, ...found }] : [];
  });
  const fields = entries.map(({ name, schema, input }) =>
    field(spell(name), input, html("small", {}, schema.description?.replaceAll("`", ""))),
  );
  const summary = html("summary", {}, "House rules");
  return {
    element: entries.length > 0 && html("details", { class: "options" }, summary, fields),
    /** Only what was changed, since one option's default can depend on another. */
    read: () =>
      Object.fromEntries(
        entries
          .filter(({ schema, read }) => read() !== schema.default)
          .map(({ name, read }) => [name, read()]),
      ),
  };
}
