/** Searches what keys, staff and the command line have changed. */

/** @import { AuditRow } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Page } from "./desk.js" */

import { html } from "../kit/dom.js";
import { filters, input } from "./forms.js";
import { actorName, code, folded, heading, json, link, panel, theirs, when } from "./parts.js";
import { paged, table } from "./tables.js";

/** The pages that a target opens, by how its id begins. */
const TARGETS = new Map([
  ["player", "players"],
  ["match", "matches"],
  ["tournament", "tournaments"],
]);

/** @param {AuditRow} row */
function target({ target, player }) {
  const page = TARGETS.get(target.split("_")[0]);
  return [
    page ? link(page, target) : code(target),
    player && player !== target && [" for ", link("players", player)],
  ];
}

/** @type {Page} */
export async function auditPage(desk, { query: { actor, player, action } }) {
  const asked = { actor, player, action };
  /** @type {(by: Record<string, string>, text: Child) => Child} */
  const narrow = (by, text) => {
    const given = Object.entries({ ...asked, ...by }).filter(([, value]) => value);
    return html("a", { href: `#/audit?${new URLSearchParams(given)}` }, text);
  };
  const list = await paged(desk, "/v1/audit", asked, (/** @type {AuditRow[]} */ rows) =>
    table(
      {
        When: (row) => when(row.at),
        Who: ({ actor }) =>
          actor.id ? narrow({ actor: actor.id }, actorName(actor)) : actorName(actor),
        Action: ({ action }) => narrow({ action }, action),
        Target: target,
        Reason: (row) => theirs(row.reason),
        Change: ({ before, after }) => (before || after) && folded("Show", json({ before, after })),
      },
      rows,
      "Nothing was found. Ids and actions are matched in full.",
    ),
  );
  return [
    heading("Audit log"),
    filters(
      "Search",
      input("Action", "action", { value: action, placeholder: "player.ban" }),
      input("Player id", "player", { value: player }),
      input("Staff or key id", "actor", { value: actor, placeholder: "Or follow a name below" }),
    ),
    panel("Newest first", list),
  ];
}
