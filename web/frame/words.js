/** What the frame and the hall say of a match, beyond the server's own words for it. */

/** @import { Match } from "../../clients/js/api.js" */

import { ParlourError, Unreachable } from "../../clients/js/errors.js";
import { later, listed, tr } from "../kit/language.js";

/** @type {Record<string, string>} */
const BOTS = { easy: later("Easy bot"), medium: later("Medium bot"), hard: later("Hard bot") };

/** @param {unknown} error Its sentence, unless that was written for a programmer. */
export function sentence(error) {
  if (error instanceof Unreachable) {
    return tr("The server cannot be reached. Check your connection.");
  }
  if (!(error instanceof Error)) return String(error);
  if (error instanceof ParlourError) {
    if (error.code === "not_found" && !error.problem.reason)
      return tr("That could not be found. Check the link.");
    if (error.status >= 500) return tr("Something is not answering. Try again in a moment.");
    if (/`|\$\./.test(error.message))
      return tr("That is not allowed here. Check it, and try again.");
  }
  const fault = error instanceof TypeError || error instanceof SyntaxError;
  return fault ? tr("Something went wrong. Check your connection, and try again.") : error.message;
}

/** @param {{status: string}} played A match or a tournament. */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** The status of the player's seat, if they have one. @param {Match} match */
export const ownStatus = ({ seats, you }) => seats[you ?? -1]?.status;

/** @param {Match} match */
export const isDue = (match) => match.status === "active" && match.to_act.includes(match.you ?? -1);

/** @param {Match} match */
export const isPlaying = (match) => match.status === "active" && ownStatus(match) === "joined";

/** Ranked or in a tournament, so with no hints or boosters. @param {Match} match */
export const isSerious = (match) => match.mode === "ranked" || Boolean(match.tournament);

/** A finished run whose puzzle others may still be playing. @param {Match} match */
export const isWithheld = (match) => Boolean(match.result) && match.fairness.seed === null;

/** @param {Match} match The names are those of the server's sentences. */
export function seatNames({ seats }) {
  const bots = seats.filter((seat) => !seat.player && seat.bot).length;
  const names = seats.map(({ player, bot }) => {
    if (player) return player.name;
    if (!bot) return tr("Open seat");
    return bots > 1 ? tr("Bot") : tr(BOTS[bot]);
  });
  return names.map((name, seat) => {
    const shared = names.indexOf(name) !== names.lastIndexOf(name);
    return shared && seats[seat].status !== "open" ? `${name} ${seat + 1}` : name;
  });
}

/** @param {Match} match */
export function status(match) {
  if (match.status === "active" && match.clock.paused) return tr("The clocks are paused.");
  if (match.words?.status) return match.words.status;
  // During an upgrade, the rules may be of a release that has no words.
  if (isOver(match)) return tr("The match is over.");
  if (match.status === "waiting") return tr("Waiting for players.");
  return isDue(match) ? tr("Your turn") : tr("Waiting for {names}.", { names: toAct(match) });
}

/** @param {Match} match */
export function replayStatus(match) {
  return isOver(match) ? status(match) : tr("Replay: {names} to play", { names: toAct(match) });
}

/** @param {Match} match */
function toAct(match) {
  const names = seatNames(match);
  return listed(match.to_act.map((seat) => names[seat]));
}
