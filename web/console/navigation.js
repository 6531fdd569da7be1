/** The console's pages, and the header that leads to them. */

/** @import { Desk, Page } from "./desk.js" */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { accountPage } from "./account.js";
import { auditPage } from "./audit.js";
import { deliveriesPage } from "./deliveries.js";
import { keysPage } from "./keys.js";
import { leaguesPage } from "./leagues.js";
import { matchPage } from "./match.js";
import { matchesPage } from "./matches.js";
import { overviewPage } from "./overview.js";
import { packsPage } from "./packs.js";
import { playerPage } from "./player.js";
import { playersPage } from "./players.js";
import { reportsPage } from "./reports.js";
import { CURRENT, forget } from "./session.js";
import { switchApp } from "./sign-in.js";
import { staffPage } from "./staff.js";
import { storePage } from "./store.js";
import { tournamentPage } from "./tournament.js";
import { tournamentsPage } from "./tournaments.js";
import { webhooksPage } from "./webhooks.js";

/**
 * `one` is the page for an address with an id.
 * @type {{name: string, title: string, page: Page, one?: Page, scope?: string}[]}
 */
const PAGES = [
  { name: "", title: "Overview", page: overviewPage },
  { name: "players", title: "Players", page: playersPage, one: playerPage },
  { name: "matches", title: "Matches", page: matchesPage, one: matchPage },
  { name: "reports", title: "Reports", page: reportsPage },
  { name: "tournaments", title: "Tournaments", page: tournamentsPage, one: tournamentPage },
  { name: "leagues", title: "Leagues", page: leaguesPage },
  { name: "store", title: "Store", page: storePage },
  { name: "packs", title: "Packs", page: packsPage },
  { name: "webhooks", title: "Webhooks", page: webhooksPage, one: deliveriesPage },
  { name: "keys", title: "Keys", page: keysPage, scope: "manage" },
  { name: "staff", title: "Staff", page: staffPage, scope: "manage" },
  { name: "audit", title: "Audit log", page: auditPage },
  { name: "account", title: "Account", page: accountPage },
];

/** @param {Desk} desk */
const offered = (desk) => PAGES.filter(({ scope = "read" }) => desk.may(scope));

/** @type {(desk: Desk, name: string, id: string) => Page} */
export function pageAt(desk, name, id) {
  const found = offered(desk).find((one) => one.name === name);
  if (!found) throw new Error("There is no such page, or your role does not include it.");
  return (id && found.one) || found.page;
}

/** @param {Desk} desk */
async function signOut(desk) {
  forget();
  const ended = await desk.client.request("DELETE", CURRENT).then(
    () => true,
    (error) => error.status === 401,
  );
  desk.restart(ended ? "Signed out." : "Signed out of this tab, but the server could not be told.");
}

/** @type {(desk: Desk | null, current: string) => void} */
export function drawHeader(desk, current) {
  const links = (desk ? offered(desk) : []).map(({ name, title }) =>
    html("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, title),
  );
  fill(/** @type {Element} */ (document.querySelector("nav")), links);
  fill(
    /** @type {Element} */ (document.getElementById("who")),
    desk && [
      html("span", {}, html("bdi", {}, desk.staff.app.name), ` · ${desk.staff.role}`),
      desk.staff.apps.length > 1 && button("Switch app", () => switchApp(desk)),
      button("Sign out", () => signOut(desk)),
    ],
  );
}
