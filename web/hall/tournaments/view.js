/** One tournament, kept fresh. The hall and `<parlour-tournament>` both show this. */

/** @import { Person, Tournament } from "../../../clients/js/api.js" */
/** @import { Frontend } from "../../../clients/js/frontend.js" */
/** @import { News } from "../news.js" */

import { isOver, sentence } from "../../frame/words.js";
import { button } from "../../kit/controls.js";
import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { emblem } from "../emblems.js";
import { entrantCount } from "../on.js";
import { BRACKET, bracket } from "./bracket.js";
import { countdown } from "./countdown.js";
import { entry } from "./entry.js";
import { keepFresh } from "./pace.js";
import { redrawing } from "./paging.js";
import { prizeList } from "./prizes.js";
import { rounds } from "./rounds.js";
import { standings } from "./standings.js";
import { progress, termsOf } from "./words.js";

/**
 * What the view needs of whatever shows it.
 * @typedef {object} Host
 * @property {Frontend} client
 * @property {News} news
 * @property {string} me The player's id.
 * @property {"h1" | "h2"} heading
 * @property {(match: string) => void} open
 * @property {(tournament: string) => void} turnTo
 * @property {(tournament: Tournament) => void} [changed]
 * @property {AbortSignal} signal
 *
 * `names` has the entrants whom any page has named, by id.
 * @typedef {Host & {shown: () => Tournament, names: Map<string, string>}} Venue
 * @typedef {{element: HTMLElement, load: () => Promise<unknown>}} Section
 */

/** @type {(client: Frontend, tournament: Tournament) => Promise<Person[]>} */
async function partnersFor(client, tournament) {
  if (!tournament.pairs || isOver(tournament)) return [];
  const friends = [];
  for await (const { player } of client.every("/v1/me/friends", { status: "friend", limit: 200 })) {
    friends.push(player);
  }
  return friends;
}

/** @param {Venue} venue @returns {Section | undefined} */
function tablesOf(venue) {
  const { round, format, seats, entrants } = venue.shown();
  // Nobody may see another's solo run, since the puzzle is the same.
  if (round === 0 || seats === 1) return;
  return format === "knockout" && entrants <= BRACKET ? bracket(venue) : rounds(venue);
}

/** @param {Host} host @param {string} id */
export async function tournamentView(host, id) {
  const { client, news, signal } = host;
  let tournament = await client.tournament(id);
  const [game, prizes, friends] = await Promise.all([
    // A game that has been removed still has its results.
    client.game(tournament.game).catch(() => ({ name: tournament.game })),
    prizeList(client, tournament.prizes),
    partnersFor(client, tournament),
  ]);
  /** @type {Venue} */
  const venue = { ...host, shown: () => tournament, names: new Map() };
  const [state, series, play] = [html("span"), html("div"), html("div", { class: "play" })];
  const [showState, showSeries] = [redrawing(state), redrawing(series)];
  const trouble = html("p", { class: "refusal", role: "status" });
  const clock = countdown(venue.shown, signal);
  const own = entry(venue, friends, refresh);
  const table = standings(venue);
  /** @type {Section | undefined} */
  let tables;
  let asked = 0;

  async function show() {
    const { next_id, entrants, format } = tournament;
    const words = [html("b", {}, progress(tournament)), ` · ${entrantCount(entrants)}`];
    showState([progress(tournament), entrants], () => words);
    showSeries(
      next_id,
      () => next_id && button(tr("Next in the series"), () => host.turnTo(next_id)),
    );
    clock.tick();
    own.show();
    if (!tables) {
      tables = tablesOf(venue);
      const both = [table.element, tables?.element];
      if (tables || !play.firstChild) fill(play, format === "knockout" ? both.reverse() : both);
    }
    // The tables go first, as they name opponents for the standings.
    await tables?.load();
    await table.load();
    host.changed?.(tournament);
  }

  async function refresh() {
    const turn = ++asked;
    try {
      const found = await client.tournament(id);
      if (turn !== asked) return;
      tournament = found;
      await show();
      trouble.textContent = "";
    } catch (error) {
      trouble.textContent = sentence(error);
    }
  }

  await show();
  if (!signal.aborted) news.on(own.show, signal);
  keepFresh(news, venue.shown, refresh, signal);
  const about = html("p", {}, [game.name, ...termsOf(tournament)].join(" · "));
  const title = html("div", {}, html(host.heading, {}, tournament.name), about);
  return html(
    "div",
    { class: "tournament" },
    html("div", { class: "billing" }, emblem(tournament.game), title),
    html(
      "div",
      { class: "panel entry" },
      html("p", { class: "state" }, state, clock.element),
      own.element,
      series,
      trouble,
    ),
    play,
    prizes,
  );
}
