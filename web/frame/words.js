/** How a match is put into words. */

/** @import { Match } from "../../clients/js/api.js" */

/** @param {string} code Such as `board_full`. */
export function spell(code) {
  return code[0].toUpperCase() + code.slice(1).replaceAll("_", " ");
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {unknown} error */
export const sentence = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Match} match */
export const isOver = (match) => match.status === "finished" || match.status === "cancelled";

/** @param {Match} match */
export function seatNames({ seats }) {
  const bots = seats.filter((seat) => !seat.player && seat.bot);
  return seats.map((seat) => {
    if (seat.player) return seat.player.name;
    if (!seat.bot) return "Open seat";
    return bots.length > 1 ? `Bot ${bots.indexOf(seat) + 1}` : `${spell(seat.bot)} bot`;
  });
}

/**
 * Who won, or a solo run's score.
 * @param {Match} match
 */
export function outcome(match) {
  const { result, you } = match;
  if (!result) return "Cancelled";
  if (result.ranks.length === 1) {
    return result.scores[0] === null ? "Game over" : `Final score: ${result.scores[0]}`;
  }
  const best = Math.min(...result.ranks);
  const winners = [...result.ranks.keys()].filter((seat) => result.ranks[seat] === best);
  if (winners.length === result.ranks.length) return "A draw";
  const names = seatNames(match);
  const who = listed(winners.map((seat) => (seat === you ? "You" : names[seat])));
  return `${who} won`;
}

/**
 * @param {Match} match
 * @param {string} [prompt] The board's own words for the player's turn.
 */
export function status(match, prompt) {
  if (match.status === "waiting") return "Waiting for players";
  if (isOver(match)) {
    const reason = match.result?.reason ?? match.cancel_reason;
    return reason ? `${outcome(match)} · ${spell(reason)}` : outcome(match);
  }
  if (match.clock.paused) return "The clocks are paused";
  if (match.to_act.includes(match.you ?? -1)) return prompt ?? "Your turn";
  const names = seatNames(match);
  return `Waiting for ${listed(match.to_act.map((seat) => names[seat]))}`;
}

/** @param {Match} match */
export function replayStatus(match) {
  if (isOver(match)) return status(match);
  const names = seatNames(match);
  return `Replay: ${listed(match.to_act.map((seat) => names[seat]))} to play`;
}
