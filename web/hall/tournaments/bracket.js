/** A small knock-out, whole: side by side where there is room, and else the newest round on top. */

/** @import { Pairing } from "../../../clients/js/api.js" */
/** @import { Section, Venue } from "./view.js" */

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { redrawing } from "./paging.js";
import { tie } from "./tie.js";
import { stageName } from "./words.js";

/** The most entrants whose bracket can be taken in at a glance. */
export const BRACKET = 16;

/** @param {Venue} venue @returns {Section} */
export function bracket(venue) {
  const columns = html("div", { class: "bracket", tabindex: -1 });
  const redraw = redrawing(columns);

  /** @param {Pairing[]} pairings */
  function draw(pairings) {
    const tournament = venue.shown();
    const { status, round, rounds } = tournament;
    const last = status === "running" ? Math.max(round, rounds ?? 0) : round;
    return Array.from({ length: last }, (_, index) => last - index).map((number) => {
      const ties = pairings.filter((one) => one.round === number).map((one) => tie(venue, one));
      const coming = ties.length === 0;
      return html(
        "div",
        { class: coming && "coming" },
        html("h3", {}, stageName(tournament, number)),
        html("ul", {}, coming ? html("li", { class: "tie" }, tr("To be decided")) : ties),
      );
    });
  }

  return {
    element: html("section", { class: "panel whole" }, html("h2", {}, tr("Bracket")), columns),
    async load() {
      const { id, status, round } = venue.shown();
      const { data } = await venue.client.pairings(id, { limit: 200 });
      redraw([data, status, round], () => draw(data));
    },
  };
}
