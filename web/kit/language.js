/** The page's words in the player's language. The server finds messages by these functions' names. */

import { preference } from "./storage.js";

/** @typedef {Record<string, string | number>} Fields */

// A plural message comes with its form for each of these numbers.
const SAMPLES = [0, 1, 2, 3, 5, 6, 11, 21, 100];

export let language = "en";
/** The codes of all that the server has. */
export let languages = ["en"];
let rules = new Intl.PluralRules("en");
let translated = false;
/** @type {Map<string, string | string[]>} */
let messages = new Map();
/** @type {{wanted: string, loads: Map<string, Promise<void>>}} */
let asked = { wanted: "", loads: new Map() };

/**
 * Sets the language of the whole page: `tag`, or else the player's choice, or else the browser's.
 * @param {string | null} [tag]
 */
export function chooseLanguage(tag) {
  const wanted = tag || preference("language") || navigator.languages.join();
  if (wanted !== asked.wanted) asked = { wanted, loads: new Map() };
  return load("frame");
}

/** @param {string} part `hall`, or a folder of pages or boards. Plain English has nothing to fetch. */
export async function loadWords(part) {
  await asked.loads.get("frame");
  if (translated) await load(part);
}

/** @param {string} part */
function load(part) {
  const { wanted, loads } = asked;
  const fetched = async () => {
    const url = new URL(`../words/${part}?language=${encodeURIComponent(wanted)}`, import.meta.url);
    const found = await (await fetch(url)).json();
    if (wanted !== asked.wanted || !found.messages) return;
    if (found.language !== language) messages = new Map();
    ({ language, languages, translated } = found);
    rules = new Intl.PluralRules(language);
    for (const [english, forms] of Object.entries(found.messages)) messages.set(english, forms);
  };
  // A game in English is better than no game.
  const loading = loads.get(part) ?? fetched().catch(() => void loads.delete(part));
  loads.set(part, loading);
  return loading;
}

/** @type {(message: string, fields?: Fields) => string} */
const filled = (message, fields = {}) =>
  message.replace(/\{(\w+)\}/g, (field, name) => String(fields[name] ?? field));

/** @type {(message: string, fields?: Fields) => string} */
export const tr = (message, fields) => filled(String(messages.get(message) ?? message), fields);

/**
 * For English that means different things in different places, such as "Draw".
 * @type {(context: string, message: string, fields?: Fields) => string}
 */
export const term = (context, message, fields) =>
  filled(String(messages.get(`${context}\x04${message}`) ?? message), fields);

/**
 * The form that suits `n`, which is also the field `{n}`.
 * @type {(n: number, one: string, many: string, fields?: Fields) => string}
 */
export function plural(n, one, many, fields) {
  const forms = messages.get(one);
  if (!Array.isArray(forms)) return filled(Math.abs(n) === 1 ? one : many, { n, ...fields });
  const like = SAMPLES.findIndex((sample) => rules.select(sample) === rules.select(n));
  return filled(forms.at(like) ?? many, { n, ...fields });
}

/** Marks a message that is kept in a table, and given to `tr` when it is needed. */
export const later = (/** @type {string} */ message) => message;

/** @param {string[]} names */
export const listed = (names) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names);
