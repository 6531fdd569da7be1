/** Every game, and the matches that the player has going. */

/** @import { GameSummary } from "../../clients/js/api.js" */
/** @import { Hall, Page } from "./parts.js" */

import { codeIn } from "../frame/invitation.js";
import { isDue, sentence } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { later, plural, tr } from "../kit/language.js";
import { emblem } from "./emblems.js";
import { whatsOn } from "./on.js";
import { entitle, matchLink, playerCount } from "./parts.js";

/** @type {Record<string, string>} */
const FAMILIES = {
  board: later("Board games"),
  cards: later("Cards and tiles"),
  dice: later("Dice games"),
  aim: later("Games of aim"),
  puzzle: later("Puzzles"),
  word: later("Words and quizzes"),
  party: later("Party games"),
};

/**
 * Other names by which people look for a game, in any language.
 * @type {Record<string, string>}
 */
const ALIASES = {
  oware: "mancala awale wari",
  ayo: "mancala ayoayo",
  kalah: "mancala",
  bao: "mancala",
  omweso: "mancala",
  "tic-tac-toe": "noughts and crosses xo",
  morabaraba: "mills mlabalaba",
  "nine-mens-morris": "mills merels",
  draughts: "checkers chequers dames",
  "international-draughts": "checkers chequers dames dame damii polish 10x10",
  solitaire: "klondike patience",
  "snakes-and-ladders": "chutes",
  backgammon: "tavla",
  "bead-match": "match three match 3",
  "word-rack": "anagrams",
  trivia: "quiz",
  "sketch-match": "drawing",
  pool: "billiards snooker 8 ball eight ball",
};

/** @type {Page} */
export async function homePage(hall, _, signal) {
  const games = [...hall.games.values()];
  const shelves = html("div");
  const on = whatsOn(hall);
  const stock = (/** @type {string} */ wanted) => {
    on.hidden = Boolean(wanted);
    const having = (/** @type {(game: GameSummary) => string} */ text) =>
      games.filter((game) => plain(text(game)).includes(plain(wanted)));
    const named = having(({ id, name }) => `${id} ${name} ${ALIASES[id] ?? ""}`);
    const found = named.length ? named : having((game) => game.summary + familyName(game.family));
    fill(
      shelves,
      found.length ? byFamily(found) : html("p", { class: "notice" }, tr("No game fits.")),
    );
  };
  stock("");
  const find = html("input", {
    type: "search",
    placeholder: tr("Find a game"),
    "aria-label": tr("Find a game"),
    oninput: () => stock(find.value),
  });
  const hero = html(
    "section",
    { class: "hero" },
    html("h1", {}, tr("Pull up a chair")),
    html(
      "p",
      {},
      plural(
        games.length,
        "{n} game to play with a friend, a stranger or a bot. No sign-up.",
        "{n} games to play with a friend, a stranger or a bot. No sign-up.",
      ),
    ),
    html("div", { class: "row" }, find, joinForm()),
  );
  return [hero, liveMatches(hall, signal), on, shelves];
}

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** @param {string} family */
const familyName = (family) => tr(FAMILIES[family] ?? family);

function joinForm() {
  const code = html("input", {
    placeholder: tr("Join code"),
    "aria-label": tr("Join code"),
    required: "",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = code.value.trim();
    // A link to this hall may name another app, whose match it is.
    if (typed.startsWith(`${location.origin}/`)) location.assign(typed);
    else location.hash = `/join/${codeIn(typed)}`;
  };
  return html("form", { class: "inline", onsubmit }, code, html("button", {}, tr("Join")));
}

/** @param {GameSummary[]} games */
function byFamily(games) {
  const families = new Set([...Object.keys(FAMILIES), ...games.map((game) => game.family)]);
  return [...families].map((family) => {
    const tiles = games.filter((game) => game.family === family).map(tile);
    const heading = html("h2", {}, familyName(family));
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
  const section = html("section", { hidden: true }, html("h2", {}, tr("Your matches")), list);
  const show = () => {
    const { error } = hall.news;
    const live = [...hall.news.live.values()];
    section.hidden = live.length === 0 && !error;
    entitle(tr("Pull up a chair"), live.some(isDue));
    fill(
      list,
      live.map((one) => matchLink(hall, one)),
      Boolean(error) && html("p", { class: "refusal", role: "alert" }, sentence(error)),
    );
  };
  hall.news.on(show, signal);
  // Once the page is up, or its own title would replace this one.
  setTimeout(() => signal.aborted || show());
  return section;
}
