/** Lists of matches. Only those that are cheap in any app: all, a player's or a tournament's. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Desk, Page } from "./desk.js" */

import { seatNames } from "../frame/words.js";
import { set } from "../kit/dom.js";
import { form, input } from "./forms.js";
import {
  badge,
  commas,
  gameName,
  heading,
  link,
  panel,
  playerLink,
  spelt,
  theirs,
  when,
} from "./parts.js";
import { paged, table } from "./tables.js";

/** @param {Match} match */
export function seated(match) {
  const names = seatNames(match);
  return commas(match.seats.map(({ player }, seat) => (player ? playerLink(player) : names[seat])));
}

/** @param {Match} match */
export function outcome(match) {
  const { result, status, cancel_reason, void_reason } = match;
  if (void_reason !== null) return badge("voided", true);
  if (!result) return badge(cancel_reason ?? status);
  const first = seatNames(match).filter((_, seat) => result.ranks[seat] === 1);
  if (result.ranks.length === 1) return `Scored ${result.scores[0] ?? "nothing"}`;
  if (first.length === result.ranks.length) return `Drawn (${spelt(result.reason)})`;
  return [theirs(first.join(" and ")), ` won (${spelt(result.reason)})`];
}

/** @type {(desk: Desk, query: {player?: string, tournament?: string, limit?: number}) => Promise<HTMLElement>} */
export const matchList = (desk, query) =>
  paged(desk, "/v1/matches", query, (/** @type {Match[]} */ matches) =>
    table(
      {
        Game: (match) => link("matches", match.id, gameName(desk, match.game)),
        Players: seated,
        Outcome: outcome,
        Mode: (match) => match.mode,
        Created: (match) => when(match.created_at),
      },
      matches,
    ),
  );

/** @type {Page} */
export async function matchesPage(desk) {
  const open = form("Open", input("Match id", "match", { required: true }), ({ match }) => {
    location.hash = `#/matches/${encodeURIComponent(match.trim())}`;
  });
  return [
    heading("Matches"),
    set(open, { class: "filters" }),
    panel("Newest", await matchList(desk, {})),
  ];
}
