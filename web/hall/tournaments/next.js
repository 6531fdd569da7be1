/** Takes an entrant to their next match. */

/** @import { News } from "../news.js" */

import { sleep } from "../../../clients/js/waiting.js";
import { isPlaying } from "../../frame/words.js";
import { paced } from "../../kit/motion.js";

// Long enough to see how the last match ended, though the next one's clock may be running.
const GLANCE_MS = 2000;

/** @param {News} news @param {string} id The tournament's. */
export const matchIn = (news, id) =>
  [...news.live.values()].find((match) => match.tournament?.id === id && isPlaying(match));

/**
 * Never to one that they have opened already, or they could not look at the table during it.
 * @type {(news: News, id: string, open: (match: string) => void, signal: AbortSignal) => void}
 */
export function takeToMatch(news, id, open, signal) {
  if (signal.aborted) return;
  const look = () => {
    const match = matchIn(news, id);
    if (!match || news.opened.has(match.id)) return;
    news.opened.add(match.id);
    open(match.id);
  };
  news.on(look, signal);
  look();
}

/** The same, from a match that has just ended. @type {typeof takeToMatch} */
export function takeOnward(news, id, open, signal) {
  sleep(paced(GLANCE_MS), signal).then(() => takeToMatch(news, id, open, signal));
}
