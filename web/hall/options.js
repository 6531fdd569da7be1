/** A game's house rules. Their form is fetched when it is unfolded, since most play the usual ones. */

import { sentence } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { loadWords, tr } from "../kit/language.js";

/** Not what a player cannot sensibly type, such as a whole golf course. @param {any} schema */
function isOffered(schema) {
  const shape = schema.anyOf?.[0] ?? schema;
  return shape.enum || shape.type === "boolean" || shape.type === "integer";
}

/** @param {string} game @param {{properties: Record<string, any>}} schema */
export function houseRules(game, { properties }) {
  const offered = Object.entries(properties).filter(([, schema]) => isOffered(schema));
  const fields = html("div");
  const ontoggle = () => load().catch((error) => fill(fields, sentence(error)));
  const summary = html("summary", {}, tr("House rules"));
  const element = html("details", { class: "options", ontoggle }, summary, fields);
  /** @type {ReturnType<typeof import("./rules/form.js").optionsForm> | undefined} */
  let form;

  async function load() {
    const [{ optionsForm }] = await Promise.all([import("./rules/form.js"), loadWords("rules")]);
    if (!form) {
      form = optionsForm(game, offered, element);
      fill(fields, form.fields);
    }
    return form;
  }

  return {
    element: offered.length > 0 && element,
    /** Throws a sentence about this option, if the form has it. @param {string} [name] */
    refuse: async (name) => name && (await load()).refuse(name),
    check: () => form?.check(),
    read: () => form?.read() ?? {},
  };
}
