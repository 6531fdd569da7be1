/** The app's tournaments, and making one. */

/** @import { Tournament } from "../../clients/js/api.js" */
/** @import { Desk, Page } from "./desk.js" */
/** @import { Question } from "./dialogs.js" */

import { Conflict, Invalid, randomId } from "../../clients/js/parlour.js";
import { fill } from "../kit/dom.js";
import { action } from "./dialogs.js";
import { beside, choice, input, instant, number, numeric, tick, watched } from "./forms.js";
import { badge, folded, gameName, heading, link, panel, theirs, when } from "./parts.js";
import { itemChoice } from "./store.js";
import { paged, table } from "./tables.js";
import { termsFields, timeZone } from "./terms.js";

const PLACES = ["First", "Second", "Third"];
const FORMATS = [
  ["knockout", "Knockout"],
  ["swiss", "Swiss"],
  ["arena", "Arena"],
];

/** @param {string} format */
function formatFields(format) {
  if (format === "arena") return number("Minutes", "minutes", { required: true, value: 60 });
  if (format === "swiss")
    return number("Rounds", "rounds", { max: 30, placeholder: "Enough for one winner" });
  return [
    number("Best of", "best_of", { max: 15, placeholder: 1 }),
    tick("Play for third place", "third_place"),
  ];
}

/** @type {(desk: Desk) => Promise<Question>} */
async function newTournament(desk) {
  const [leagues, prizeItem] = await Promise.all([desk.client.leagues(), itemChoice(desk)]);
  const [rated, own] = [beside(), beside()];
  const terms = await termsFields(
    desk,
    ({ ranked }) => ranked,
    (game) => {
      const ids = leagues.filter((one) => one.game === game && !one.daily).map(({ id }) => [id]);
      fill(rated, choice("Rated in", "league", [["", "No league"], ...ids]));
    },
  );
  let key = randomId();
  return {
    title: "New tournament",
    verb: "Create",
    fields: [
      input("Name", "name", { required: true, maxlength: 100 }),
      beside(
        terms.game,
        watched(choice("Format", "format", FORMATS), (format) => fill(own, formatFields(format))),
      ),
      own,
      input("Starts (empty to start it yourself)", "starts_at", { type: "datetime-local" }),
      terms.more,
      folded(
        "Prizes",
        beside(
          prizeItem,
          PLACES.map((place) => number(place, place)),
        ),
      ),
      folded(
        "Entry, rating and repeats",
        beside(
          choice("Entry", "entry", [
            ["open", "Open to all"],
            ["invited", "By invitation"],
          ]),
          number("Most entrants", "max_entrants", { min: 2 }),
        ),
        rated,
        beside(
          choice("Repeat", "repeat", [
            ["", "Never"],
            ["daily", "Daily"],
            ["weekly", "Weekly"],
          ]),
          timeZone(),
        ),
      ),
    ],
    async act(values) {
      const { name, format, league, entry, repeat, timezone, item, minutes } = values;
      const body = {
        ...terms.read(values),
        ...{ name, format, league, entry, repeat, timezone },
        starts_at: instant(values.starts_at),
        max_entrants: numeric(values.max_entrants),
        best_of: numeric(values.best_of),
        third_place: values.third_place ? true : undefined,
        rounds: numeric(values.rounds),
        duration_s: minutes && 60 * Number(minutes),
        prizes: PLACES.flatMap((place, at) =>
          values[place] ? [{ rank: at + 1, item, quantity: Number(values[place]) }] : [],
        ),
      };
      const call = { body, idempotencyKey: key };
      const { id } = await desk.client.request("POST", "/v1/tournaments", call).catch((error) => {
        // A try that got no answer keeps its key, so that pressing again cannot make a second.
        if (error instanceof Invalid || error instanceof Conflict) key = randomId();
        throw error;
      });
      history.pushState(null, "", `#/tournaments/${id}`);
      return "The tournament is created.";
    },
  };
}

/** @type {Page} */
export async function tournamentsPage(desk) {
  const list = await paged(desk, "/v1/tournaments", {}, (/** @type {Tournament[]} */ rows) =>
    table(
      {
        Name: (one) => link("tournaments", one.id, theirs(one.name)),
        Game: (one) => gameName(desk, one.game),
        Format: (one) => one.format,
        Status: (one) => badge(one.status),
        Entrants: (one) => one.entrants,
        Starts: (one) => when(one.started_at ?? one.starts_at),
      },
      rows,
    ),
  );
  return [
    heading(
      "Tournaments",
      action(desk, "configure", "New tournament", () => newTournament(desk)),
    ),
    panel("Newest", list),
  ];
}
