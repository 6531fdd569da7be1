/** What a ranked result did to the player's rating. */

/** @import { Match, RatingChangePage } from "../../clients/js/api.js" */
/** @import { Frontend } from "../../clients/js/frontend.js" */

import { sleep } from "../../clients/js/waiting.js";
import { tr } from "../kit/language.js";

// Scoring follows the result, usually within a second.
const WAITS_MS = [0, 500, 1000, 2000, 4000, 8000, 16_000];

/** @type {(client: Frontend, match: Match, signal: AbortSignal) => Promise<string | undefined>} */
export async function ratingChange(client, { id, league, finished_at }, signal) {
  for (const ms of WAITS_MS) {
    await sleep(ms, signal);
    /** @type {RatingChangePage} */
    const { data } = await client.request("GET", "/v1/players/me/ratings", {
      query: { league, limit: 50 },
      signal,
    });
    const change = data.find((one) => one.match_id === id);
    if (change) {
      const [before, after] = [change.before, change.after].map(Math.round);
      const signed = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
      return tr("Your rating: {rating} ({change})", { rating: after, change: signed });
    }
    // Too long ago to be on the first page.
    if (data.length === 50 && Date.parse(data[49].at) > Date.parse(finished_at ?? "")) return;
  }
}
