/** Queues with a friend as partner. The address is `GAME`, or `GAME/FRIEND[/ranked]` to begin. */

/** @import { NewTicket } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { openLeagues, panel } from "../parts.js";
import { BOT_AFTER_S, STRANGERS_CLOCK, startSearch } from "../search.js";
import { person, ties } from "./people.js";

/** @type {Page} */
export async function partnerPage({ client, games }, route, signal) {
  const [game, partner, ranked] = route.split("/");
  const facts = games.get(game) ?? (await client.game(game));
  if (partner) {
    // Both must ask for the same match, so there is nothing to choose.
    const casual = { seats: 4, clock: STRANGERS_CLOCK, bot_after_s: BOT_AFTER_S };
    /** @type {NewTicket} */
    const terms = { game, partner, ...(ranked ? { mode: "ranked" } : casual) };
    location.replace(await startSearch(client, terms, signal));
    return null;
  }
  const [known, leagues] = await Promise.all([ties(client), openLeagues(client)]);
  const rated = leagues.some(({ id, seats }) => id === game && seats === 4);
  const rows = known
    .filter(({ status }) => status === "friend")
    .map((tie) => {
      const href = `#/partner/${game}/${tie.player.id}`;
      return person(
        tie,
        html("a", { class: "button primary", href }, term("hall", "Play")),
        rated && html("a", { class: "button", href: `${href}/ranked` }, tr("Play ranked")),
      );
    });
  const add = html("a", { href: "#/friends" }, tr("Add friend"));
  return html(
    "div",
    { class: "narrow" },
    html("h1", {}, facts.name),
    panel(tr("Play as partners"), rows, html("p", {}, add)),
  );
}
