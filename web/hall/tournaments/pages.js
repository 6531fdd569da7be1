/** The hall's pages of tournaments. */

/** @import { Hall, Page } from "../parts.js" */

import { styler } from "../../frame/element.js";
import { html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { showMore } from "../more.js";
import { dailiesCard, tournamentCard } from "../on.js";
import { openMatch } from "../parts.js";
import { takeToMatch } from "./next.js";
import { tournamentView } from "./view.js";

const style = styler(document.head, import.meta.url, ["./tournament.css"]);

/** Null if there are none. @param {Hall} hall @param {string} status @param {string} title */
async function shelf(hall, status, title) {
  const cards = html("div", { class: "shelf wide" });
  const more = await showMore(
    cards,
    (cursor) => hall.client.tournaments({ status, limit: 12, cursor }),
    (one) => tournamentCard(hall, one),
  );
  return (
    cards.firstChild && html("section", { "aria-label": title }, html("h2", {}, title), cards, more)
  );
}

/** @type {Page} */
export async function tournamentsPage(hall) {
  const [dailies, ...shelves] = await Promise.all([
    hall.client.dailies().then(dailiesCard, () => null),
    shelf(hall, "running", tr("Under way")),
    shelf(hall, "scheduled", tr("Coming soon")),
    shelf(hall, "finished", term("tournaments", "Finished")),
  ]);
  return [
    html("h1", {}, tr("Tournaments")),
    html("div", { class: "shelf wide" }, dailies),
    shelves.some(Boolean) ? shelves : html("p", {}, tr("There are no tournaments yet.")),
  ];
}

/** @type {Page} */
export async function tournamentPage({ client, news, me }, id, signal) {
  takeToMatch(news, id, openMatch, signal);
  const turnTo = (/** @type {string} */ next) => location.assign(`#/tournament/${next}`);
  const host = { client, news, me: me.id, open: openMatch, turnTo, signal };
  const [view] = await Promise.all([tournamentView({ ...host, heading: "h1" }, id), style()]);
  return view;
}
