/** The staff console: signs in, and shows the page that the address names. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Desk } from "./desk.js" */

import { Forbidden } from "../../clients/js/parlour.js";
import { applyTheme } from "../hall/settings.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { StaffClient } from "./client.js";
import { drawHeader, pageAt } from "./navigation.js";
import { explain } from "./parts.js";
import { CURRENT, forget, token } from "./session.js";
import { joinPage, signInPage } from "./sign-in.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Desk | undefined} */
let known;
let visit = new AbortController();

/** @param {Child} [news] */
function restart(news) {
  known = undefined;
  show(news);
}

/** @type {(credential: string) => Promise<Desk>} */
async function enter(credential) {
  const client = new StaffClient(credential, () => {
    if (token() !== credential) return;
    forget();
    restart("Your session has ended. Sign in again.");
  });
  const [staff, games] = await Promise.all([client.get(CURRENT), client.games()]);
  return {
    client,
    staff,
    games: new Map(games.map((game) => [game.id, game])),
    may: (scope) => staff.scopes.includes(scope),
    done: show,
    restart,
  };
}

/** @type {(signal: AbortSignal) => Promise<Child>} */
async function content(signal) {
  const [route, search] = location.hash.split(/\?(.*)/s);
  const [, name = "", id = ""] = route.split("/").map(decodeURIComponent);
  const credential = token();
  // The link's token is as good as a password, so it stays in neither the address nor the history.
  if (name === "join") history.replaceState(null, "", "#/");
  if (name === "join" || !credential) {
    drawHeader(null, "");
    return name === "join" ? joinPage(id, restart) : signInPage(restart);
  }
  const desk = known ?? (await enter(credential));
  signal.throwIfAborted();
  known = desk;
  drawHeader(desk, name);
  const query = Object.fromEntries(new URLSearchParams(search));
  return pageAt(desk, name, id)(desk, { id, query, signal });
}

/** @param {unknown} error */
function failure(error) {
  // The role may have changed since it was read.
  if (error instanceof Forbidden) known = undefined;
  return [
    html("h1", {}, "This page cannot be shown"),
    html("p", { role: "alert" }, explain(error)),
    button("Try again", () => restart()),
  ];
}

/** @param {Child} [news] */
async function show(news) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  fill(main, html("p", { class: "notice" }, "Loading…"));
  const page = await content(signal).catch(failure);
  if (signal.aborted) return;
  const told = news
    ? html("div", { class: "panel news", role: "status", tabindex: -1 }, news)
    : null;
  fill(main, told, page);
  document.title = `${main.querySelector("h1")?.textContent} · Parlour console`;
  scrollTo(0, 0);
  (told ?? main).focus({ preventScroll: true });
}

applyTheme();
addEventListener("hashchange", () => show());
show();
