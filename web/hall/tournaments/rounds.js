/** The tables of one round, or in an arena those that are in play. */

/** @import { Section, Venue } from "./view.js" */

import { fill, html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { field, panel } from "../parts.js";
import { pager } from "./paging.js";
import { tie } from "./tie.js";
import { stageName } from "./words.js";

/** @param {Venue} venue @returns {Section} */
export function rounds(venue) {
  const { client, shown } = venue;
  const arena = shown().format === "arena";
  const chosen = html("select", { onchange: () => pages.restart() });
  const pages = pager(
    (query) =>
      client.pairings(shown().id, {
        ...query,
        ...(arena ? { playing: true } : { round: chosen.value }),
      }),
    (pairings) => {
      const ties = pairings.map((one) => tie(venue, one));
      return ties.length ? html("ul", {}, ties) : html("p", {}, tr("Nobody is playing just now."));
    },
    () => chosen.value,
  );
  return {
    element: arena
      ? panel(tr("Playing now"), pages.element)
      : panel(tr("Pairings"), field(term("tournament", "Round"), chosen), pages.element),
    load() {
      const [{ round }, known, before] = [shown(), chosen.length, chosen.value];
      if (arena || round === known) return pages.load();
      const numbers = Array.from({ length: round }, (_, index) => index + 1);
      fill(
        chosen,
        numbers.map((value) => html("option", { value }, stageName(shown(), value))),
      );
      // It keeps up with the play, unless the player has turned back.
      const following = Number(before) === known;
      chosen.value = following ? String(round) : before;
      return following ? pages.load([]) : pages.load();
    },
  };
}
