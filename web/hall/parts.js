/** What the hall's pages share. */

/** @import { GameSummary, Match, Profile } from "../../clients/js/api.js" */
/** @import { Frontend } from "../../clients/js/frontend.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { News } from "./news.js" */

import { isDue, ownStatus, seatNames, sentence, status } from "../frame/words.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { language, listed, plural, tr } from "../kit/language.js";
import { emblem } from "./emblems.js";

/**
 * @typedef {object} Hall
 * @property {Frontend} client
 * @property {Profile} me
 * @property {Map<string, GameSummary>} games
 * @property {News} news
 * @property {(name: string) => void} greet Shows the player's new name.
 */

/**
 * `id` is the address after the page's name. `signal` fires when the player leaves the page.
 * @typedef {(hall: Hall, id: string, signal: AbortSignal) => Promise<Child>} Page
 */

/** @param {string} page @param {boolean} [due] Shows in a tab that is not being looked at. */
export function entitle(page, due) {
  document.title = `${due ? `● ${tr("Your turn")} · ` : ""}${page} · Parlour`;
}

/**
 * The id stands in for the name of a game that is no longer installed.
 * @type {(hall: Pick<Hall, "games">, id: string) => string}
 */
export const gameName = ({ games }, id) => games.get(id)?.name ?? id;

/** Those in which a player may start a match, with no daily challenge. @param {Frontend} client */
export async function openLeagues(client) {
  return (await client.leagues()).filter(({ daily, entry = "open" }) => !daily && entry === "open");
}

/** @param {string} id */
export function openMatch(id) {
  location.hash = `/match/${id}`;
}

/** @param {string} title @param {...Child} children */
export function panel(title, ...children) {
  return html("section", { class: "panel" }, html("h2", {}, title), ...children);
}

/** @param {string} label @param {...Child} children */
export function field(label, ...children) {
  return html("label", { class: "field" }, html("span", {}, label), ...children);
}

/**
 * @param {[value: string | number, text: string][]} choices
 * @param {string | number} [chosen]
 */
export function select(choices, chosen) {
  const options = choices.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return html("select", {}, options);
}

/** A place for the server's sentence, and a way to do one thing at a time and report there. */
export function reporter() {
  const line = html("p", { class: "refusal", role: "alert" });
  let busy = 0;
  /**
   * Work that `overtakes` begins even while other work is under way.
   * @type {(work: () => Promise<unknown>, how?: {overtakes: boolean}) => (event?: Event) => Promise<void>}
   */
  const attempt = (work, how) => async (event) => {
    event?.preventDefault();
    if (busy && !how?.overtakes) return;
    busy++;
    line.textContent = "";
    await work().catch((error) => {
      line.textContent = sentence(error);
    });
    busy--;
  };
  return { line, attempt };
}

/** @param {string[]} headings @param {Child[]} rows */
export function table(headings, rows) {
  const cells = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html("table", {}, html("thead", {}, html("tr", {}, cells)), html("tbody", {}, ...rows));
}

/** @param {Child[]} values */
export function row(values, current = false) {
  const cells = values.map((value) => html("td", {}, value));
  return html("tr", { "aria-current": current }, cells);
}

/** @param {{how_to_play: string}} game */
export function howToPlay(game) {
  const paragraphs = game.how_to_play.split("\n\n").map((text) => html("p", {}, text));
  return html("div", { class: "prose" }, paragraphs);
}

/** @param {GameSummary} game */
export function playerCount({ seats: { min, max } }) {
  if (max === 1) return tr("Solo");
  return min === max
    ? plural(min, "{n} player", "{n} players")
    : tr("{min}–{max} players", { min, max });
}

/** Whether four play it as two pairs. @param {GameSummary} game */
export const hasPartners = (game) => game.teams_at.includes(4);

/** @param {string} datetime */
export function dated(datetime) {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return html("time", { datetime }, dates.format(new Date(datetime)));
}

/** The rest of the address names the app, so it has to go along. @param {string} route */
export const linkTo = (route) => new URL(`#/${route}`, location.href).href;

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export function copier(input) {
  const copy = button(tr("Copy"), async () => {
    input.select();
    // The clipboard API is only for HTTPS and localhost.
    const copied = await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) copy.textContent = tr("Copied");
  });
  return copy;
}

/** @param {string} label @param {string} route */
export function share(label, route) {
  const value = linkTo(route);
  const input = html("input", { readonly: "", value, onfocus: () => input.select() });
  return html("div", { class: "inline" }, field(label, input), copier(input));
}

/** @param {Hall} hall @param {Match} match */
export function matchLink(hall, match) {
  const others = seatNames(match).filter(
    (_, seat) => seat !== match.you && match.seats[seat].status !== "open",
  );
  const invited = match.status === "waiting" && ownStatus(match) === "invited";
  const due = invited ? tr("You are invited") : isDue(match) && tr("Your turn");
  const ended = match.finished_at;
  return html(
    "a",
    { class: ["match", due && "due"], href: `#/match/${match.id}`, "data-key": match.id },
    emblem(match.game),
    html("b", {}, gameName(hall, match.game)),
    html("span", {}, due || status(match)),
    html(
      "small",
      {},
      others.length > 0 && tr("with {names}", { names: listed(others) }),
      ended && dated(ended),
    ),
  );
}
