/** Every game, and the matches that the player has going. */

/** @import { GameSummary, Match } from "../../clients/js/api.js" */
/** @import { Hall, Page } from "./parts.js" */

import { isOver } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { emblem } from "./emblems.js";
import { matchLink, playerCount } from "./parts.js";

/** @type {Record<string, string>} */
const FAMILIES = {
  board: "Board games",
  cards: "Cards and tiles",
  dice: "Dice",
  aim: "Games of aim",
  puzzle: "Puzzles",
  word: "Words and quizzes",
  party: "Party games",
};

/** @type {Page} */
export async function homePage(hall, _, signal) {
  const games = [...hall.games.values()];
  const shelves = html("div");
  const stock = (/** @type {string} */ wanted) => {
    const found = games.filter((game) =>
      plain(`${game.name} ${game.summary} ${game.family}`).includes(plain(wanted).trim()),
    );
    fill(shelves, found.length ? byFamily(found) : html("p", { class: "notice" }, "No game fits."));
  };
  stock("");
  const find = html("input", {
    type: "search",
    placeholder: "Find a game",
    "aria-label": "Find a game",
    oninput: () => stock(find.value),
  });
  const hero = html(
    "section",
    { class: "hero" },
    html("h1", {}, "Pull up a chair"),
    html("p", {}, `${games.length} games to play with a friend, a stranger or a bot. No sign-up.`),
    html("div", { class: "row" }, find, joinForm()),
  );
  return [hero, liveMatches(hall, signal), shelves];
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function joinForm() {
  const code = html("input", { placeholder: "Join code", "aria-label": "Join code", required: "" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.hash = `/join/${code.value.replace(/\W/g, "")}`;
  };
  return html("form", { class: "inline", onsubmit }, code, html("button", {}, "Join"));
}

/** @param {GameSummary[]} games */
function byFamily(games) {
  const families = new Set([...Object.keys(FAMILIES), ...games.map((game) => game.family)]);
  return [...families].map((family) => {
    const tiles = games.filter((game) => game.family === family).map(tile);
    const heading = html("h2", {}, FAMILIES[family] ?? family);
    return tiles.length > 0 && html("section", {}, heading, html("div", { class: "shelf" }, tiles));
  });
}

/** @param {GameSummary} game */
function tile(game) {
  return html(
    "a",
    { class: "tile", href: `#/game/${game.id}` },
    emblem(game.id),
    html("b", {}, game.name),
    html("span", {}, game.summary),
    html("small", {}, playerCount(game)),
  );
}

/** @param {Hall} hall @param {AbortSignal} signal */
function liveMatches(hall, signal) {
  const list = html("div", { class: "shelf wide" });
  const section = html("section", { hidden: true }, html("h2", {}, "Your matches"), list);
  /** @type {Map<string, Match>} */
  const live = new Map();
  const follow = async () => {
    for await (const news of hall.client.news({ signal })) {
      if (news.event !== "match") continue;
      const match = news.data;
      if (isOver(match) || match.you === null) live.delete(match.id);
      else live.set(match.id, match);
      section.hidden = live.size === 0;
      fill(
        list,
        [...live.values()].map((one) => matchLink(hall, one)),
      );
    }
  };
  follow().catch((error) => {
    section.hidden = false;
    fill(list, html("p", { class: "refusal", role: "alert" }, error.message));
  });
  return section;
}
