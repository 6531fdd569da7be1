/** Keeps a tournament's page fresh. Only an entrant's own news is pushed, so the rest is asked for. */

/** @import { Tournament } from "../../../clients/js/api.js" */
/** @import { News } from "../news.js" */

import { aborted, jittered, sleep, watchdog } from "../../../clients/js/waiting.js";
import { isOver } from "../../frame/words.js";
import { paced } from "../../kit/motion.js";

const RUNNING_MS = 10_000;
const SCHEDULED_MS = 30_000;
// However much news there is.
const LEAST_MS = 1000;

/** When it will next move on by the clock. @param {Tournament} tournament */
export function nextMoment({ status, starts_at, next_round_at, ends_at }) {
  if (status === "scheduled") return starts_at;
  return status === "running" ? (next_round_at ?? ends_at) : null;
}

/** @param {Tournament} tournament */
function restMs(tournament) {
  const usual = jittered(tournament.status === "running" ? RUNNING_MS : SCHEDULED_MS);
  const until = Date.parse(nextMoment(tournament) ?? "") - Date.now();
  // Everyone who is looking has the same moment.
  return until > 0 ? Math.min(usual, until + jittered(2000)) : usual;
}

/**
 * Refreshes one time after another until the tournament ends, but not while the tab is hidden.
 * @param {News} news
 * @param {() => Tournament} shown
 * @param {() => Promise<unknown>} refresh
 * @param {AbortSignal} signal
 */
export async function keepFresh(news, shown, refresh, signal) {
  let rest = watchdog(restMs(shown()), signal);
  const wake = () => rest.stop();
  news.tournaments.addEventListener(shown().id, wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  while (!isOver(shown())) {
    await aborted(rest.signal);
    if (signal.aborted) return;
    // Made first, so that news that comes during the refresh brings another.
    rest = watchdog(restMs(shown()), signal);
    if (!document.hidden) await refresh();
    await sleep(paced(LEAST_MS), signal);
  }
  rest.stop();
}
