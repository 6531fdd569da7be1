/** Finds a player by name or by either id. */

/** @import { Profile } from "../../clients/js/api.js" */
/** @import { Desk, Page } from "./desk.js" */

import { Invalid, NotFound } from "../../clients/js/parlour.js";
import { path } from "./client.js";
import { filters, input } from "./forms.js";
import { badge, code, heading, panel, playerLink, theirs, when } from "./parts.js";
import { paged, table } from "./tables.js";

/** @param {Profile[]} players */
const listed = (players) =>
  table(
    {
      Name: (one) => [
        playerLink(one),
        " ",
        one.banned && badge("banned", true),
        one.guest && badge("guest"),
      ],
      "Your app's id": (one) => theirs(one.external_id),
      "Parlour's id": (one) => code(one.id),
      Joined: (one) => when(one.created_at),
    },
    players,
    "No player was found. A name is matched from its start, and an id in full.",
  );

/** Text that cannot be an id, or a name, is simply nobody's. @param {unknown} error */
function nobody(error) {
  if (error instanceof NotFound || error instanceof Invalid) return [];
  throw error;
}

/** @type {(desk: Desk, text: string) => Promise<HTMLElement>} */
async function search(desk, text) {
  const { client } = desk;
  /** @type {Profile[][]} */
  const byId = await Promise.all([
    /^player_\w+$/.test(text)
      ? client.get(path`/v1/players/${text}`).then((one) => [one], nobody)
      : [],
    client.players({ external_id: text }).then(({ data }) => data, nobody),
  ]);
  const exact = byId.flat();
  /** @param {Profile[]} named */
  const draw = (named) =>
    listed([...exact, ...named.filter(({ id }) => !exact.some((one) => one.id === id))]);
  return paged(desk, "/v1/players", { name: text }, draw).catch((error) => draw(nobody(error)));
}

/** @type {Page} */
export async function playersPage(desk, { query: { q } }) {
  return [
    heading("Players"),
    filters("Search", input("Name or id", "q", { type: "search", value: q })),
    q
      ? panel("Found", await search(desk, q))
      : panel("Newest", await paged(desk, "/v1/players", {}, listed)),
  ];
}
