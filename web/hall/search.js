/** Waits for matchmaking to find opponents. The ticket is in the address, so it survives a reload. */

/** @import { NewMatch, NewTicket, Ticket } from "../../clients/js/api.js" */
/** @import { Frontend } from "../../clients/js/frontend.js" */
/** @import { Page } from "./parts.js" */

import { Conflict } from "../../clients/js/errors.js";
import { onAbort } from "../../clients/js/waiting.js";
import { sentence } from "../frame/words.js";
import { html } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { prefer, preference } from "../kit/storage.js";
import { emblem } from "./emblems.js";
import { share } from "./parts.js";

export const BOT_AFTER_S = 30;
// A stranger may walk away, so a search with no clock chosen is given this one.
export const STRANGERS_CLOCK = { per_move_s: 120 };

/**
 * @param {Frontend} client
 * @param {NewTicket} terms
 * @param {AbortSignal} signal Fires when the player leaves, who must then not be seated.
 * @param {NewMatch} [instead] To play if nobody comes, where matchmaking's own bots will not do.
 */
export async function startSearch(client, terms, signal, instead) {
  const { id } = await client.createTicket(terms).catch(async (error) => {
    if (!(error instanceof Conflict && error.problem.ticket_id)) throw error;
    // The earlier search may have had other terms.
    await client.cancelTicket(error.problem.ticket_id);
    return client.createTicket(terms);
  });
  if (signal.aborted) await client.cancelTicket(id);
  signal.throwIfAborted();
  prefer("search", { id, terms, instead });
  return `#/search/${id}`;
}

/** @type {Page} */
export async function searchPage({ client, games, me }, id, signal) {
  /** @type {Ticket} */
  let ticket = await client.ticket(id);
  const saved = preference("search");
  const { terms, instead, interrupted } = saved?.id === id ? saved : {};
  const words = html(
    "p",
    { role: "status", class: "searching" },
    ticket.seats === 2 ? tr("Looking for an opponent…") : tr("Looking for players…"),
    " ",
    Boolean(instead || terms?.bot_after_s) &&
      !ticket.partner &&
      tr("If nobody comes in half a minute, a bot will sit in."),
  );

  // Someone who has left must not be seated. If it is too late, the match is on the home page.
  const withdraw = () => {
    if (ticket.status !== "searching") return;
    // Only `keepalive` outlives a tab that is closing.
    const headers = { Authorization: `Bearer ${client.settings.credential}` };
    fetch(`/v1/tickets/${id}`, { method: "DELETE", headers, keepalive: true }).catch(() => {});
  };
  const hidden = () => {
    if (terms && ticket.status === "searching") prefer("search", { ...saved, interrupted: true });
    withdraw();
  };
  addEventListener("pagehide", hidden, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
  onAbort(signal, withdraw);
  if (signal.aborted) return null;

  /** Gives the address to go on to. */
  const wait = async () => {
    if (interrupted && !ticket.match_id) return startSearch(client, terms, signal, instead);
    const botsAt = instead ? performance.now() + 1000 * BOT_AFTER_S : Infinity;
    while (ticket.status === "searching") {
      const left = Math.ceil((botsAt - performance.now()) / 1000);
      // It is refused if somebody has just come.
      if (left <= 0 && (await client.cancelTicket(id).catch(() => null))) {
        signal.throwIfAborted();
        return `#/match/${(await client.createMatch(instead)).id}`;
      }
      const query = { wait: Math.max(1, Math.min(20, left)) };
      ticket = await client.ticket(id, { query, retries: Infinity, signal });
    }
    if (ticket.match_id) return `#/match/${ticket.match_id}`;
    throw new Error(tr("The search is over, and nobody came. Try again, or invite a friend."));
  };
  wait().then(
    (address) => signal.aborted || location.replace(address),
    (error) => {
      words.className = "refusal";
      words.textContent = sentence(error);
    },
  );

  return html(
    "div",
    { class: "notice" },
    emblem(ticket.game),
    html("h1", {}, games.get(ticket.game)?.name),
    words,
    ticket.partner && [
      html("p", {}, tr("Your partner must choose you too, or open this link.")),
      share(tr("Invite link"), `partner/${ticket.game}/${me.id}${ticket.league ? "/ranked" : ""}`),
    ],
    html("a", { class: "button", href: `#/game/${ticket.game}` }, tr("Stop looking")),
  );
}
