/** Waits for matchmaking to find opponents. The ticket is in the address, so it survives a reload. */

/** @import { NewTicket, Ticket } from "../../clients/js/api.js" */
/** @import { Parlour } from "../../clients/js/parlour.js" */
/** @import { Page } from "./parts.js" */

import { Conflict } from "../../clients/js/parlour.js";
import { sentence } from "../frame/words.js";
import { html } from "../kit/dom.js";
import { emblem } from "./emblems.js";

/** @param {Parlour} client @param {NewTicket} terms */
export async function startSearch(client, terms) {
  const id = await client.createTicket(terms).then(
    (ticket) => ticket.id,
    (error) => {
      if (error instanceof Conflict && error.problem.ticket_id) return error.problem.ticket_id;
      throw error;
    },
  );
  location.hash = `/search/${id}`;
}

/** @type {Page} */
export async function searchPage({ client, games }, id, signal) {
  /** @type {Ticket} */
  let ticket = await client.ticket(id);
  const game = games.get(ticket.game);
  const bots = ticket.mode === "casual" && game?.bots;
  const words = html(
    "p",
    { role: "status", class: "searching" },
    `Looking for ${ticket.seats === 2 ? "an opponent" : "players"}…`,
    bots && " If nobody comes in half a minute, a bot will sit in.",
  );

  const wait = async () => {
    while (ticket.status === "searching") {
      ticket = await client.ticket(id, { query: { wait: 20 }, retries: Infinity, signal });
    }
    if (ticket.match_id) location.replace(`#/match/${ticket.match_id}`);
    else throw new Error("The search is over, and nobody came. Try again, or invite a friend.");
  };
  wait().catch((error) => {
    words.className = "refusal";
    words.textContent = sentence(error);
    // Someone who has left must not be seated. If it is too late, the match is on the home page.
    if (signal.aborted && ticket.status === "searching") client.cancelTicket(id).catch(() => {});
  });

  return html(
    "div",
    { class: "notice" },
    emblem(ticket.game),
    html("h1", {}, game?.name),
    words,
    html("a", { class: "button", href: `#/game/${ticket.game}` }, "Stop looking"),
  );
}
