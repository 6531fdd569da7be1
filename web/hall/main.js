/** The games hall: signs a guest in, and shows the page that the address names. */

/** @import { Hall, Page } from "./parts.js" */

import { Frontend } from "../../clients/js/frontend.js";
import { guestClient } from "../frame/guest.js";
import { sentence } from "../frame/words.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { chooseLanguage, language, loadWords, tr } from "../kit/language.js";
import { gamePage } from "./game.js";
import { homePage } from "./home.js";
import { joinPage, matchPage } from "./match.js";
import { links, markRequests } from "./navigation.js";
import { News } from "./news.js";
import { notices } from "./notices.js";
import { entitle } from "./parts.js";
import { searchPage } from "./search.js";
import { applyTheme, settings } from "./settings.js";

/**
 * A page that is fetched when it is opened, so that a first visit does not pay for it.
 * @type {(folder: string, load: () => Promise<Page>) => Page}
 */
function lazy(folder, load) {
  return async (...visiting) => {
    const [page] = await Promise.all([load(), loadWords(folder)]);
    return page(...visiting);
  };
}

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["game", gamePage],
  ["match", matchPage],
  ["join", joinPage],
  ["search", searchPage],
  ["store", lazy("account", async () => (await import("./account/store.js")).storePage)],
  ["me", lazy("account", async () => (await import("./account/profile.js")).profilePage)],
  ["ledger", lazy("account", async () => (await import("./account/ledger.js")).ledgerPage)],
  ["friends", lazy("people", async () => (await import("./people/friends.js")).friendsPage)],
  ["friend", lazy("people", async () => (await import("./people/friends.js")).befriendPage)],
  ["player", lazy("people", async () => (await import("./people/player.js")).playerPage)],
  ["challenge", lazy("people", async () => (await import("./people/challenge.js")).challengePage)],
  ["partner", lazy("people", async () => (await import("./people/partner.js")).partnerPage)],
  [
    "tournaments",
    lazy("tournaments", async () => (await import("./tournaments/pages.js")).tournamentsPage),
  ],
  [
    "tournament",
    lazy("tournaments", async () => (await import("./tournaments/pages.js")).tournamentPage),
  ],
  ["dailies", lazy("dailies", async () => (await import("./dailies/dailies.js")).dailiesPage)],
  ["daily", lazy("dailies", async () => (await import("./dailies/daily.js")).dailyPage)],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Promise<Hall> | undefined} */
let entering;
let visit = new AbortController();

async function publicKey() {
  const given = new URLSearchParams(location.search).get("key");
  if (given) return given;
  const response = await fetch("/demo-key");
  if (response.ok) return response.text();
  if (response.status !== 404)
    throw new Error(tr("Something is not answering. Try again in a moment."));
  throw new Error("This server has no demo app. Add ?key= and an app's public key to the address.");
}

async function furnish() {
  applyTheme();
  await chooseLanguage();
  await loadWords("hall");
  document.documentElement.lang = language;
  document.querySelector("nav")?.append(...links());
  const api = html("a", { href: "/docs" }, tr("Everything here goes through the public API."));
  document.querySelector("footer")?.append(settings(), api);
}

/** @returns {Promise<Hall>} */
async function enter() {
  const url = location.origin;
  const [games, { client, me }] = await Promise.all([
    new Frontend({ url, language }).games(),
    publicKey().then((key) => guestClient(url, key)),
  ]);
  const greet = (/** @type {string} */ name) => {
    me.name = name;
    fill(/** @type {Element} */ (document.getElementById("me")), name);
  };
  greet(me.name);
  // The app's own notices go by it. If this fails, the next visit tries again.
  if (me.language !== language) client.updateMe({ language }).catch(() => {});
  const byId = new Map(games.map((game) => [game.id, game]));
  const entered = { client, me, greet, games: byId, news: new News() };
  main.before(notices(entered));
  return entered;
}

/** @param {Hall} hall */
async function lookForRequests({ client }) {
  // The page is whole without it.
  const found = await client.friends({ status: "received", limit: 1 }).catch(() => null);
  if (found) markRequests(found.data.length > 0);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name = "", ...rest] = location.hash.split("/");
  fill(main, html("p", { class: "notice" }, tr("Loading…")));
  try {
    entering ??= enter().catch((error) => {
      entering = undefined;
      throw error;
    });
    const hall = await entering;
    if (signal.aborted) return;
    hall.news.follow(hall.client);
    if (name !== "friends") lookForRequests(hall);
    const content = await (PAGES.get(name) ?? homePage)(hall, rest.join("/"), signal);
    if (signal.aborted) return;
    fill(main, content);
    document.body.dataset.page = PAGES.has(name) ? name : "home";
    entitle(main.querySelector("h1")?.textContent ?? "");
  } catch (error) {
    if (signal.aborted) return;
    const back = html("a", { href: "#/" }, tr("All games"));
    const words = html("p", { role: "alert" }, sentence(error));
    fill(main, html("div", { class: "notice" }, words, button(tr("Try again"), show), back));
  }
  scrollTo(0, 0);
  // A board takes the keys only while nothing else has the focus.
  if (name === "match") /** @type {HTMLElement} */ (document.activeElement)?.blur();
  else main.focus({ preventScroll: true });
}

await furnish();
addEventListener("hashchange", show);
show();
