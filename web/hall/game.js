/** One game: ways to start it, its leaderboard and its rules. */

/** @import { Game, NewMatch, SeatRequest } from "../../clients/js/api.js" */
/** @import { Hall, Page } from "./parts.js" */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { later, term, tr } from "../kit/language.js";
import { emblem } from "./emblems.js";
import { leaderboard } from "./leaderboard.js";
import { houseRules } from "./options.js";
import {
  field,
  hasPartners,
  howToPlay,
  openLeagues,
  panel,
  playerCount,
  reporter,
  select,
} from "./parts.js";
import { BOT_AFTER_S, STRANGERS_CLOCK, startSearch } from "./search.js";

/** @type {[string, NewMatch["clock"]][]} */
const CLOCKS = [
  [later("No clock"), null],
  [later("30 s a move"), { per_move_s: 30 }],
  [later("5 min + 3 s"), { initial_s: 300, increment_s: 3 }],
  [later("A day a move"), { per_move_s: 86_400 }],
];

/** @type {Page} */
export async function gamePage(hall, id, signal) {
  const game = await hall.client.game(id);
  const title = html(
    "section",
    { class: "title" },
    emblem(id),
    html("h1", {}, game.name),
    html("p", {}, game.summary, " ", html("small", {}, playerCount(game))),
  );
  const side = html(
    "div",
    {},
    playPanel(hall, game, signal),
    game.ranked && leaderboard(hall, game),
  );
  const rules = panel(tr("How to play"), howToPlay(game));
  return [title, html("div", { class: "columns" }, side, rules)];
}

/** @type {(from: number, to: number) => [number, string][]} */
const counts = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);

/**
 * An a-to-z bot knows only listed answers, so with votes it would pass on most categories. The
 * form therefore starts at a choice of its own, which is never sent.
 * @param {Game} game
 */
function offeredRules({ id, schemas: { options } }) {
  if (id !== "a-to-z") return options;
  const judge = { enum: ["by_seats", ...options.properties.judge.enum], default: "by_seats" };
  return { properties: { ...options.properties, judge } };
}

/** @param {Hall} hall @param {Game} game @param {AbortSignal} signal */
function playPanel({ client }, game, signal) {
  const { min, max } = game.seats;
  const { line, attempt } = reporter();
  const players = select(counts(min, max), game.seats.default);
  const level = select(
    [
      ["easy", tr("Easy")],
      ["medium", tr("Medium")],
      ["hard", tr("Hard")],
    ],
    "medium",
  );
  const clock = select(CLOCKS.map(([text], index) => [index, tr(text)]));
  const friends = select([]);
  const options = houseRules(game.id, offeredRules(game));
  const choices = html("div", { class: "fields" });
  const ways = html("div", { class: "ways" });

  /** @param {() => Promise<string>} way Gives the address to go to. */
  const starting = (way) =>
    attempt(async () => {
      options.check();
      const address = await way().catch(async (error) => {
        await options.refuse(error.problem?.field?.split(".").at(-1));
        throw error;
      });
      if (!signal.aborted) location.hash = address;
    });

  /** @param {NewMatch} terms */
  const open = async (terms) =>
    `#/match/${(await client.createMatch({ spectators: true, ...terms })).id}`;

  const forBots = () => game.id === "a-to-z" && !options.read().judge && { judge: "list" };

  /** @type {(openSeats: number) => NewMatch} */
  const chosen = (openSeats) => {
    const bot = /** @type {SeatRequest["bot"]} */ (level.value);
    const others = Array.from({ length: Number(players.value) - 1 }, (_, index) =>
      index < openSeats ? {} : { bot },
    );
    const seats = [{ player: "me" }, ...others];
    const rules = { ...(openSeats < others.length && forBots()), ...options.read() };
    return { game: game.id, seats, options: rules, clock: CLOCKS[+clock.value][1] };
  };

  const find = starting(() => {
    // Matchmaking's own bots are medium, and play by the ticket's rules.
    const theirs = game.bots && level.value === "medium" && !forBots();
    const terms = {
      game: game.id,
      seats: Number(players.value),
      options: options.read(),
      clock: CLOCKS[+clock.value][1] ?? STRANGERS_CLOCK,
      bot_after_s: theirs ? BOT_AFTER_S : null,
    };
    return startSearch(client, terms, signal, game.bots && !theirs ? chosen(0) : undefined);
  });

  const ranked = starting(async () => {
    const leagues = (await openLeagues(client)).filter((one) => one.game === game.id);
    if (leagues.length === 0) throw new Error(tr("Ranked play is not open for this game."));
    const rules = Object.entries(options.read());
    const { properties } = game.schemas.options;
    const league = leagues
      .sort((one, other) => Number(other.id === game.id) - Number(one.id === game.id))
      .find((one) =>
        rules.every(([name, value]) => (one.options[name] ?? properties[name].default) === value),
      );
    if (!league) {
      throw new Error(tr("No ranked league has these house rules. Undo them, or play unranked."));
    }
    const terms = { game: game.id, league: league.id };
    return league.seats === 1 ? open(terms) : startSearch(client, terms, signal);
  });

  function arrange() {
    const seats = Number(players.value);
    const bots = game.bots && seats > 1;
    friends.replaceChildren(...select(counts(1, seats - 1)).children);
    friends.value = String(seats - 1);
    fill(
      choices,
      min < max && field(tr("Players"), players),
      bots && field(tr("Bots"), level),
      bots && seats > 2 && field(tr("Friends to invite"), friends),
      seats > 1 && field(tr("Clock"), clock),
    );
    const invite = starting(() => open(chosen(Number(friends.value))));
    const start = starting(() => open(chosen(0)));
    const [alone, withFriends, withStrangers] =
      seats === 2
        ? [tr("Play a bot"), tr("Invite a friend"), tr("Find an opponent")]
        : [tr("Play with bots"), tr("Invite friends"), tr("Find players")];
    fill(
      ways,
      (bots || seats === 1) &&
        button(bots ? alone : term("hall", "Play"), start, { class: "primary" }),
      seats > 1 && button(withFriends, invite),
      seats > 1 && button(withStrangers, find),
      seats > 1 && html("small", {}, tr("With no clock chosen, strangers get 2 minutes a move.")),
      hasPartners(game) &&
        html("a", { class: "button", href: `#/partner/${game.id}` }, tr("Play as partners")),
      game.ranked && button(tr("Play ranked"), ranked),
      game.ranked &&
        seats > 1 &&
        html("small", {}, tr("Ranked play sets its own clock and seats.")),
    );
  }

  players.addEventListener("change", arrange);
  arrange();
  return panel(term("hall", "Play"), choices, options.element, line, ways);
}
