/** What is on: today's challenges, and tournaments that are running or coming. */

/** @import { Daily, Tournament } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Hall } from "./parts.js" */

import { fill, html } from "../kit/dom.js";
import { plural, tr } from "../kit/language.js";
import { emblem } from "./emblems.js";
import { dated, gameName } from "./parts.js";

/** @type {(route: string, game: string, title: string, about: Child, note: Child) => HTMLElement} */
function card(route, game, title, about, note) {
  const words = [html("b", {}, title), html("span", {}, about), html("small", {}, note)];
  return html("a", { class: "match", href: `#/${route}` }, emblem(game), words);
}

/** @param {number} n */
export const entrantCount = (n) => plural(n, "{n} entrant", "{n} entrants");

/** @param {number} n */
export const streak = (n) => plural(n, "Streak: {n} day", "Streak: {n} days");

/** @param {Hall} hall @param {Tournament} tournament */
export function tournamentCard(hall, tournament) {
  const { id, name, game, status, entrants, you } = tournament;
  const at = tournament.finished_at ?? tournament.starts_at;
  const about = [gameName(hall, game), entrantCount(entrants), you && tr("You entered")];
  const when = status === "running" ? tr("Under way") : at ? dated(at) : tr("Coming soon");
  return card(`tournament/${id}`, game, name, about.filter(Boolean).join(" · "), when);
}

/** @param {Daily[]} dailies */
export function dailiesCard(dailies) {
  if (dailies.length === 0) return null;
  const [best] = [...dailies].sort((one, other) => other.streak - one.streak);
  const left = dailies.filter((one) => !one.match_id).length;
  const about = tr("Left to play: {left}", { left });
  return card(
    "dailies",
    best.game,
    tr("Today's challenges"),
    about,
    best.streak > 0 && streak(best.streak),
  );
}

/** It fills in by itself, and stays empty if nothing is on. @param {Hall} hall */
export function whatsOn(hall) {
  const section = html("section");
  const some = async (/** @type {string} */ status) =>
    (await hall.client.tournaments({ status, limit: 2 })).data.map((one) =>
      tournamentCard(hall, one),
    );
  const asked = [hall.client.dailies().then(dailiesCard), some("running"), some("scheduled")];
  // The games can be played without any of it.
  Promise.all(asked.map((one) => one.catch(() => null))).then((found) => {
    const shelf = html("div", { class: "shelf wide" }, found);
    if (shelf.firstChild) fill(section, html("h2", {}, tr("What's on")), shelf);
  });
  return section;
}
