/** One tournament: its terms, standings and matches. */

/** @import { Entrant, Tournament } from "../../clients/js/api.js" */
/** @import { Page } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { input, optionalReason } from "./forms.js";
import { matchList } from "./matches.js";
import {
  badge,
  code,
  facts,
  figure,
  gameName,
  heading,
  panel,
  playerLink,
  spelt,
  theirs,
  when,
} from "./parts.js";
import { paged, table } from "./tables.js";

/** @param {Entrant[]} entrants */
const standings = (entrants) =>
  table(
    {
      Rank: (one) => one.rank,
      Player: (one) => [playerLink(one.player), one.partner && [" and ", playerLink(one.partner)]],
      Points: (one) => figure(one.points),
      Status: (one) => one.status,
    },
    entrants,
    "Nobody has entered.",
  );

/** @type {Page} */
export async function tournamentPage(desk, { id }) {
  const route = path`/v1/tournaments/${id}`;
  /** @type {[Tournament, HTMLElement, HTMLElement]} */
  const [one, entrants, matches] = await Promise.all([
    desk.client.get(route),
    paged(desk, `${route}/standings`, {}, standings),
    matchList(desk, { tournament: id }),
  ]);
  /** @type {(what: string, news: string, call: object) => Promise<string>} */
  const post = (what, news, call) =>
    desk.client.request("POST", `${route}/${what}`, call).then(() => news);

  const enter = action(desk, "configure", "Enter a player", () => ({
    title: "Enter a player",
    fields: [
      input("Parlour's id for the player", "player", { required: true }),
      one.pairs && input("And for their partner", "partner", { required: true }),
    ],
    act: (body) => post("entries", "Entered.", { body }),
  }));
  const start = action(desk, "configure", "Start now", () => ({
    title: "Start now",
    about: "Those who have entered are paired at once.",
    fields: [optionalReason()],
    act: ({ reason }) => post("start", "Started.", { reason }),
  }));
  const cancel = action(desk, "configure", "Call off", () => ({
    title: "Call off",
    about:
      "Its live matches are cancelled, and no prizes are given. If it has not started, its repeats end too.",
    fields: [optionalReason()],
    danger: true,
    act: ({ reason }) => post("cancel", "Called off.", { reason }),
  }));
  const waiting = one.status === "scheduled";
  const live = waiting || one.status === "running";
  return [
    heading(theirs(one.name), live && enter, waiting && start, live && cancel),
    panel(
      "Tournament",
      facts({
        Status: badge(one.status),
        Because: one.cancel_reason && spelt(one.cancel_reason),
        Game: gameName(desk, one.game),
        Format: one.format,
        Round: one.round > 0 && one.round,
        Entry: one.entry,
        Entrants: `${one.entrants} of at most ${one.max_entrants}`,
        Starts: when(one.started_at ?? one.starts_at),
        Ends: when(one.finished_at ?? one.ends_at),
        Repeats: one.repeat,
        "Rated in": one.league,
        Prizes: one.prizes
          .map(({ rank, quantity, item }) => `Rank ${rank}: ${quantity} × ${item}`)
          .join(", "),
        Id: code(one.id),
      }),
    ),
    panel("Standings", entrants),
    panel("Matches", matches),
  ];
}
