/** Another player: what they are to this one, and the record between the two. */

/** @import { HeadToHead, Tally } from "../../../clients/js/api.js" */
/** @import { Hall, Page } from "../parts.js" */
/** @import { Tie } from "./people.js" */

import { fill, html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { gameName, panel, row, table } from "../parts.js";
import { findTie, standing, tieButtons, ties, tieTo } from "./people.js";
import { reporting } from "./report.js";

/** @type {Page} */
export async function playerPage(hall, id) {
  const { client, me } = hall;
  if (id === me.id) {
    location.replace("#/me");
    return null;
  }
  const [first, record] = await Promise.all([findTie(client, id), client.headToHead(id)]);
  const state = html("p", { role: "status" });
  const actions = html("div", { class: "row", tabindex: -1 });
  const report = reporting(client, { player: id });
  const refresh = async () => show(tieTo(await ties(client), first.player));
  const { line, next, parting } = tieButtons(client, refresh);

  /** @param {Tie} tie */
  function show(tie) {
    fill(state, standing(tie));
    fill(actions, next(tie), parting(tie), report.opener);
  }

  show(first);
  return html(
    "div",
    { class: "narrow" },
    html("h1", {}, first.player.name),
    state,
    actions,
    line,
    report.place,
    panel(tr("Head to head"), tallies(hall, record)),
  );
}

/** @param {Hall} hall @param {HeadToHead} record */
function tallies(hall, record) {
  /** @type {(name: string, tally: Tally) => HTMLElement} */
  const line = (name, { won, drawn, lost }) => row([name, won, drawn, lost], name === total);
  const total = tr("All games");
  const lines = Object.entries(record.games).map(([id, one]) => line(gameName(hall, id), one));
  if (lines.length === 0) return html("p", {}, tr("You have not played each other yet."));
  return table(
    [
      term("record", "Game"),
      term("record", "Won"),
      term("record", "Drawn"),
      term("record", "Lost"),
    ],
    [line(total, record), ...lines],
  );
}
