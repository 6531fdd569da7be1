/** Leagues and daily challenges. A daily challenge is a solo league with one run a day. */

/** @import { League } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Page } from "./desk.js" */
/** @import { Question } from "./dialogs.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { beside, choice, number, numeric, optionalReason, slug, tick } from "./forms.js";
import { badge, code, folded, gameName, heading, panel } from "./parts.js";
import { table } from "./tables.js";
import { termsFields, timeZone } from "./terms.js";

const ENTRIES = [
  ["open", "Open to all"],
  ["invited", "Only those your app seats"],
  ["closed", "Closed to new matches"],
];
const METRICS = [
  ["", "The game's usual"],
  ["rating", "Rating"],
  ["wins", "Wins"],
  ["best", "Best score"],
];

/** @type {(desk: Desk, leagues: League[], daily: boolean) => Promise<Question>} */
async function newLeague(desk, leagues, daily) {
  const terms = await termsFields(
    desk,
    ({ ranked, seats }) => ranked && (!daily || seats.min === 1),
  );
  const ranking = () =>
    folded(
      "Ranking and fair play",
      beside(choice("Ranked by", "metric", METRICS), choice("Entry", "entry", ENTRIES)),
      beside(
        number("Moves before a forfeit counts", "min_moves", { min: 0 }),
        number("Most results a day between the same players", "max_repeats"),
      ),
      tick("Players may challenge each other", "challenges"),
    );
  return {
    title: daily ? "New daily challenge" : "New league",
    verb: "Create",
    about:
      daily &&
      "Everyone gets the same run, once a day. The day turns at midnight in its time zone.",
    fields: [slug("Id", "league"), beside(terms.game, timeZone()), terms.more, !daily && ranking()],
    async act(values) {
      const { league, timezone, metric, entry } = values;
      // The route would replace it.
      if (leagues.some(({ id }) => id === league))
        throw new Error("There is already a league with this id.");
      const body = {
        ...terms.read(values),
        ...{ timezone, metric, entry, daily },
        ...(daily && { seats: 1 }),
        challenges: "challenges" in values,
        min_moves: numeric(values.min_moves),
        max_repeats: numeric(values.max_repeats),
      };
      await desk.client.request("PUT", path`/v1/leagues/${league}`, { body });
      return `${league} is created.`;
    },
  };
}

/** @type {(desk: Desk, league: League) => Child} */
const changeEntry = (desk, { id, built_in, ...terms }) =>
  action(desk, "configure", "Change entry", () => ({
    title: `Entry to ${id}`,
    verb: "Save",
    fields: [choice("Entry", "entry", ENTRIES, terms.entry), optionalReason()],
    async act({ entry, reason }) {
      await desk.client.request("PUT", path`/v1/leagues/${id}`, {
        body: { ...terms, entry },
        reason,
      });
      return `${id} is now ${entry}.`;
    },
  }));

/** @type {(desk: Desk, leagues: League[]) => HTMLElement} */
const listed = (desk, leagues) =>
  table(
    {
      Id: (one) => code(one.id),
      Game: (one) => gameName(desk, one.game),
      Seats: (one) => one.seats,
      "Ranked by": (one) => one.metric,
      "Time zone": (one) => one.timezone,
      Entry: (one) => badge(one.entry ?? "open"),
      Actions: desk.may("configure") && ((one) => changeEntry(desk, one)),
    },
    leagues,
  );

/** @type {Page} */
export async function leaguesPage(desk) {
  const leagues = await desk.client.leagues();
  const own = leagues.filter((one) => !one.built_in);
  return [
    heading(
      "Leagues",
      action(desk, "configure", "New league", () => newLeague(desk, leagues, false)),
      action(desk, "configure", "New daily challenge", () => newLeague(desk, leagues, true)),
    ),
    panel(
      "Your leagues",
      listed(
        desk,
        own.filter((one) => !one.daily),
      ),
    ),
    panel(
      "Daily challenges",
      listed(
        desk,
        own.filter((one) => one.daily),
      ),
    ),
    panel(
      "Built in",
      folded(
        "One for each ranked game",
        listed(
          desk,
          leagues.filter((one) => one.built_in),
        ),
      ),
    ),
  ];
}
