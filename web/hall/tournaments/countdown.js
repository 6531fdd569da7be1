/** The time to a tournament's start, next round or end, by the device's clock. */

/** @import { Tournament } from "../../../clients/js/api.js" */

import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { dated } from "../parts.js";
import { nextMoment } from "./pace.js";

const DAY_S = 86_400;

/** @param {number} seconds */
const digits = (seconds) =>
  new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 11, 19);

/** @param {Tournament} tournament */
function words(tournament) {
  const at = nextMoment(tournament);
  if (!at) return null;
  const left = Math.max(0, Math.ceil((Date.parse(at) - Date.now()) / 1000));
  const starts = tournament.status === "scheduled";
  if (left >= DAY_S)
    return [starts || tournament.next_round_at ? tr("Starts:") : tr("Ends:"), " ", dated(at)];
  const time = digits(left);
  if (starts) return tr("Starts in {time}", { time });
  return tournament.next_round_at
    ? tr("Next round in {time}", { time })
    : tr("Ends in {time}", { time });
}

/** @type {(shown: () => Tournament, signal: AbortSignal) => {element: HTMLElement, tick: () => void}} */
export function countdown(shown, signal) {
  const element = html("span", { role: "timer" });
  const tick = () => fill(element, words(shown()));
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : tick()), 1000);
  return { element, tick };
}
