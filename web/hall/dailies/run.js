/** The player's run at one of today's challenges. */

/** @import { Daily, Match } from "../../../clients/js/api.js" */
/** @import { Hall, reporter } from "../parts.js" */

import { isOver } from "../../frame/words.js";
import { button } from "../../kit/controls.js";
import { html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { streak } from "../on.js";
import { openMatch } from "../parts.js";

/** @type {(hall: Hall, daily: Daily) => Promise<Match | null>} */
export const runOf = async ({ client }, { match_id }) => (match_id ? client.match(match_id) : null);

/** The score alone: the server's words for a result can give the answer away. @param {Match} run */
export function outcome({ result }) {
  const score = result?.scores[0] ?? null;
  return score === null ? tr("No score") : tr("Score: {score}", { score });
}

/** @param {Daily} daily */
export function streaks({ streak: days, best_streak: best }) {
  if (best === 0) return tr("Play today to start a streak.");
  return best > days ? `${streak(days)} · ${tr("Longest: {best}", { best })}` : streak(days);
}

/**
 * The way to play or go on. Null once the run is over.
 * @param {Hall} hall
 * @param {Daily} daily
 * @param {Match | null} run
 * @param {ReturnType<typeof reporter>["attempt"]} attempt
 * @param {AbortSignal} signal
 */
export function playButton({ client }, { game, league }, run, attempt, signal) {
  if (run && isOver(run)) return null;
  if (run) {
    const link = { class: "button primary", href: `#/match/${run.id}` };
    return html("a", link, term("daily", "Continue"));
  }
  const play = attempt(async () => {
    const { id } = await client.createMatch({ game, league }).catch((error) => {
      // It was begun in another tab.
      if (error.code === "already_played" && error.problem.match_id)
        return { id: error.problem.match_id };
      throw error;
    });
    if (!signal.aborted) openMatch(id);
  });
  return button(term("hall", "Play"), play, { class: "primary" });
}
