/** What the pages call a tournament's parts. */

/** @import { Entrant, Tournament } from "../../../clients/js/api.js" */

import { language, later, listed, term, tr } from "../../kit/language.js";

/** @type {Record<string, string>} */
const FORMATS = { knockout: later("Knock-out"), swiss: later("Swiss"), arena: later("Arena") };
/** @type {Record<string, string>} */
const STATUSES = {
  waiting: later("Waiting for a partner"),
  paused: later("Taking a break"),
  withdrawn: later("Withdrawn"),
  eliminated: later("Knocked out"),
  disqualified: later("Disqualified"),
};
const LAST_ROUNDS = [later("The final"), later("Semi-finals"), later("Quarter-finals")];

/** @param {number} n */
export const figure = (n) => n.toLocaleString(language);

/** @param {number} round */
export const roundName = (round) => term("tournament", "Round {round}", { round });

/** @param {Entrant} entrant */
export const sideName = ({ player, partner }) =>
  listed(partner ? [player.name, partner.name] : [player.name]);

/** Nothing, for one who is active. @param {Entrant} entrant */
export const statusName = ({ status }) => (STATUSES[status] ? tr(STATUSES[status]) : null);

/** @param {Tournament} tournament @param {number} round */
export function stageName({ format, rounds }, round) {
  const name = format === "knockout" && rounds && LAST_ROUNDS[rounds - round];
  return name ? tr(name) : roundName(round);
}

/** Its format, in a few words. @param {Tournament} tournament */
export function termsOf({ format, seats, pairs, best_of, league }) {
  return [
    tr(FORMATS[format] ?? format),
    pairs && tr("In pairs"),
    seats === 1 && tr("Solo race"),
    seats > 2 && !pairs && tr("Tables of {seats}", { seats }),
    best_of && best_of > 1 && tr("Best of {games}", { games: best_of }),
    league && tr("Ranked"),
  ].filter(Boolean);
}

/** Where it has got to. @param {Tournament} tournament */
export function progress(tournament) {
  const { status, format, round, rounds } = tournament;
  if (status === "scheduled") return tr("Not started yet");
  if (status === "finished") return term("tournament", "Finished");
  if (status === "cancelled") {
    const few = tournament.cancel_reason === "too_few_entrants";
    return few ? tr("Cancelled: too few entered.") : term("tournament", "Cancelled");
  }
  if (format === "arena" || round === 0) return tr("Under way");
  if (format === "knockout" || !rounds) return stageName(tournament, round);
  return term("tournament", "Round {round} of {rounds}", { round, rounds });
}
