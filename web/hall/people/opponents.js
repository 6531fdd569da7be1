/** The other people in a match, to befriend, block or report. */

/** @import { Match } from "../../../clients/js/api.js" */
/** @import { Hall } from "../parts.js" */

import { fill, html } from "../../kit/dom.js";
import { person, tieButtons, ties, tieTo } from "./people.js";
import { reporting } from "./report.js";

/** @param {Hall} hall @param {Match} match */
export async function opponents({ client, me }, match) {
  const list = html("div", { tabindex: -1 });
  const { line, next, parting } = tieButtons(client, load);
  const others = match.seats.flatMap(({ player }) =>
    player && player.id !== me.id
      ? [{ player, report: reporting(client, { player: player.id, match: match.id }) }]
      : [],
  );

  async function load() {
    const known = await ties(client);
    const rows = others.map(({ player, report }) => {
      const tie = tieTo(known, player);
      return [person(tie, next(tie), parting(tie), report.opener), report.place];
    });
    fill(list, rows);
  }

  await load();
  return [list, line];
}
