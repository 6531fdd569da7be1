/** Challenges a player: one tap on a game sends it. */

/** @import { NewMatch } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { emblem } from "../emblems.js";
import { gameName, hasPartners, openLeagues, openMatch, reporter } from "../parts.js";
import { findTie } from "./people.js";

/** @type {Page} */
export async function challengePage(hall, id, signal) {
  const { client, games } = hall;
  const [{ player, status }, leagues, shared] = await Promise.all([
    findTie(client, id),
    openLeagues(client),
    client.matches({ opponent: id, limit: 20 }),
  ]);
  const { line, attempt } = reporter();

  /** @type {(terms: NewMatch, note?: string | false) => HTMLElement} */
  function tile(terms, note) {
    const onclick = attempt(async () => {
      const seats = [{ player: "me" }, { player: id }];
      const match = await client.createMatch({
        ...terms,
        seats,
        challenge: true,
        spectators: true,
      });
      if (!signal.aborted) openMatch(match.id);
    });
    const face = [emblem(terms.game), html("b", {}, gameName(hall, terms.game))];
    return html("button", { class: "tile", onclick }, face, note && html("small", {}, note));
  }

  // What the two have played lately comes first.
  const casual = [...new Set([...shared.data.map((match) => match.game), ...games.keys()])]
    .filter((game) => {
      const seats = games.get(game)?.seats;
      return seats && seats.min <= 2 && seats.max >= 2;
    })
    .map((game) => tile({ game }));
  const ranked = leagues
    .filter(({ challenges, seats }) => challenges && seats === 2)
    .map(({ id: league, game }) => tile({ game, league }, league !== game && league));
  const together = [...games.values()]
    .filter((game) => status === "friend" && hasPartners(game))
    .map(({ id: game }) => {
      const link = { class: "tile", href: `#/partner/${game}/${id}` };
      return html("a", link, emblem(game), html("b", {}, gameName(hall, game)));
    });
  line.classList.add("pinned");
  return [
    html("h1", {}, tr("Challenge {name}", { name: player.name })),
    line,
    shelf(tr("Ranked play"), ranked),
    shelf(tr("Casual play"), casual),
    shelf(tr("Play as partners"), together),
  ];
}

/** @param {string} title @param {HTMLElement[]} tiles */
function shelf(title, tiles) {
  const parts = [html("h2", {}, title), html("div", { class: "shelf" }, tiles)];
  return tiles.length > 0 && html("section", { "aria-label": title }, parts);
}
