/** The table, with each entrant's working on demand. */

/** @import { Entrant, RoundScore } from "../../../clients/js/api.js" */
/** @import { Section, Venue } from "./view.js" */

import { button } from "../../kit/controls.js";
import { html, set } from "../../kit/dom.js";
import { later, listed, term, tr } from "../../kit/language.js";
import { row, table } from "../parts.js";
import { pager } from "./paging.js";
import { figure, roundName, sideName, statusName } from "./words.js";

/** @type {Record<string, string>} */
const TIEBREAKS = { buchholz: "Buchholz", sonneborn_berger: "Sonneborn–Berger" };
/** @type {Record<string, string>} */
const OUTCOMES = {
  bye: later("Bye"),
  forfeit: later("Won by forfeit"),
  absent: later("Did not turn up"),
  void: later("Result voided"),
  missed: later("Not played"),
};
const EXPLAINED = later(
  "Ties are broken by Buchholz, from your opponents' points, then by Sonneborn–Berger, from the points of those you beat or drew with.",
);

/** @param {{tiebreaks: Record<string, number>}} having */
const tiebreaks = (having) =>
  Object.entries(having.tiebreaks)
    .map(([name, value]) => `${TIEBREAKS[name] ?? name} ${figure(value)}`)
    .join(" · ");

/** @param {Venue} venue @returns {Section} */
export function standings({ client, shown, names }) {
  /** @type {Set<string>} */
  const unfolded = new Set();
  const heading = html("h2");

  /** @param {RoundScore} one */
  function step(one) {
    // An opponent's name is known only once a page of the tournament has had it.
    const met = one.opponents.flatMap((id) => names.get(id) ?? []);
    const notes = [
      OUTCOMES[one.outcome] && tr(OUTCOMES[one.outcome]),
      met.length > 0 && tr("against {names}", { names: listed(met) }),
      one.score !== null && tr("Score: {score}", { score: figure(one.score) }),
    ];
    const words = [roundName(one.round), ...notes].filter(Boolean).join(" · ");
    return html(
      "li",
      {},
      html("span", {}, words, html("small", {}, tiebreaks(one))),
      html("b", {}, `+${figure(one.points)}`),
    );
  }

  /** The points, which unfold their working. @param {Entrant} entrant */
  function working(entrant) {
    const [{ id }, points] = [entrant.player, figure(entrant.points)];
    if (entrant.rounds.length === 0) return { points };
    const steps = html("ul", {}, entrant.rounds.map(step));
    const more = html(
      "tr",
      { class: "working", hidden: !unfolded.has(id) },
      html("td", { colspan: 3 }, steps),
    );
    const fold = () => {
      if (!unfolded.delete(id)) unfolded.add(id);
      more.hidden = !unfolded.has(id);
      set(opener, { "aria-expanded": !more.hidden });
    };
    const label = tr("{points}: the working for {name}", { points, name: sideName(entrant) });
    const opener = button(points, fold, {
      "aria-expanded": !more.hidden,
      "aria-label": label,
      "data-key": id,
    });
    return { points: opener, more };
  }

  /** @param {Entrant[]} entrants */
  function draw(entrants) {
    const { you, started_at, format, seats } = shown();
    if (entrants.length === 0) return html("p", {}, tr("Nobody has entered yet."));
    const mine = (/** @type {Entrant} */ one) => one.player.id === you?.player.id;
    const all = you && !entrants.some(mine) ? [...entrants, you] : entrants;
    for (const one of all) names.set(one.player.id, sideName(one));
    // A bracket ranks by the round reached, so its points would mislead.
    const scored = started_at !== null && (format !== "knockout" || seats === 1);
    const rows = all.map((one) => {
      const notes = [statusName(one), scored && tiebreaks(one)].filter(Boolean);
      const who = [sideName(one), notes.map((note) => html("small", {}, note))];
      const { points, more } = working(one);
      const cells = started_at ? [one.rank, who] : [who];
      return scored ? [row([...cells, points], mine(one)), more] : row(cells, mine(one));
    });
    const headings = [
      ...(started_at ? [term("leaderboard", "Rank")] : []),
      tr("Player"),
      ...(scored ? [tr("Points")] : []),
    ];
    const explained = scored && tiebreaks(all[0]) !== "";
    return [table(headings, rows), explained && html("p", {}, html("small", {}, tr(EXPLAINED)))];
  }

  const pages = pager(
    (query) => client.standings(shown().id, query),
    draw,
    () => [shown().you, shown().started_at, names.size],
  );
  return {
    element: html("section", { class: "panel standings" }, heading, pages.element),
    load() {
      heading.textContent = shown().started_at ? tr("Standings") : tr("Entrants");
      return pages.load();
    },
  };
}
