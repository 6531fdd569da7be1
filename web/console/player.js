/** All about one player. */

/** @import { Inventory, LedgerEntry, Profile, RatingChange, StatsPage } from "../../clients/js/api.js" */
/** @import { Desk, Page } from "./desk.js" */

import { fill, html, set } from "../kit/dom.js";
import { path } from "./client.js";
import { ledgerActions } from "./grants.js";
import { matchList } from "./matches.js";
import { moderation } from "./moderation.js";
import {
  actorName,
  badge,
  code,
  explain,
  facts,
  figure,
  folded,
  heading,
  json,
  link,
  panel,
  theirs,
  when,
} from "./parts.js";
import { reportList } from "./reports.js";
import { paged, table } from "./tables.js";

const FEW = { limit: 10 };

/** @param {LedgerEntry[]} lines */
const ledger = (lines) =>
  table(
    {
      When: (line) => when(line.at),
      Item: (line) => line.item,
      Change: (line) => `${line.change > 0 ? "+" : ""}${figure(line.change)}`,
      Balance: (line) => figure(line.balance),
      Cause: (line) => (line.match_id ? link("matches", line.match_id, line.reason) : line.reason),
      By: (line) => line.actor && actorName(line.actor),
      Note: (line) => theirs(line.note),
    },
    lines,
  );

/** @param {RatingChange[]} changes */
const ratingChanges = (changes) =>
  table(
    {
      When: (one) => when(one.at),
      League: (one) => one.league,
      Rating: (one) => `${figure(one.before)} to ${figure(one.after)}`,
      Cause: (one) => link("matches", one.match_id, one.voided ? "a voided match" : "a match"),
    },
    changes,
  );

/** @type {(desk: Desk, id: string, stats: StatsPage) => HTMLElement} */
function ratings(desk, id, { data }) {
  const changes = html("div");
  const load = async () =>
    fill(
      changes,
      await paged(desk, path`/v1/players/${id}/ratings`, FEW, ratingChanges).catch(explain),
    );
  return panel(
    "Ratings",
    table(
      {
        League: (row) => row.league,
        Rating: (row) => row.rating !== null && figure(row.rating),
        Played: (row) => figure(row.played),
        "Won, drawn, lost": (row) => `${row.won}, ${row.drawn}, ${row.lost}`,
        "Best score": (row) => row.best,
      },
      data,
    ),
    data.length > 0 &&
      set(folded("Each change", changes), { ontoggle: () => changes.hasChildNodes() || load() }),
  );
}

/** @param {Profile} player */
const profile = (player) =>
  panel(
    "Profile",
    facts({
      "Parlour's id": code(player.id),
      "Your app's id": player.guest ? badge("guest") : theirs(player.external_id),
      Joined: when(player.created_at),
      Language: player.language,
      Name: player.name_locked && badge("locked"),
      Banned: player.banned && [badge("banned", true), " ", theirs(player.ban_reason)],
      "Ban ends": player.banned && (when(player.banned_until) ?? "Never"),
      History: html("a", { href: `#/audit?player=${player.id}` }, "In the audit log"),
    }),
    Object.keys(player.metadata).length > 0 && folded("Metadata", json(player.metadata)),
  );

/** @type {Page} */
export async function playerPage(desk, { id }) {
  const { client } = desk;
  /** @type {[Profile, StatsPage, Inventory, ...HTMLElement[]]} */
  const [player, stats, { items }, matches, lines, reports] = await Promise.all([
    client.get(path`/v1/players/${id}`),
    client.get(path`/v1/players/${id}/stats`),
    client.get(path`/v1/players/${id}/inventory`),
    matchList(desk, { player: id, ...FEW }),
    paged(desk, path`/v1/players/${id}/ledger`, FEW, ledger),
    reportList(desk, { player: id, ...FEW }),
  ]);
  const held = Object.fromEntries(Object.entries(items).map(([item, n]) => [item, figure(n)]));
  return [
    heading(theirs(player.name), ...ledgerActions(desk, player), ...moderation(desk, player)),
    profile(player),
    panel("Matches", matches),
    ratings(desk, id, stats),
    panel("Ledger", facts(held), lines),
    panel("Reports", reports),
  ];
}
