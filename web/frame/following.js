/** Listens to the server for a sitting: through the match, and then for a rematch. */

/** @import { SentEmote } from "../../clients/js/api.js" */
/** @import { Sitting } from "./sitting.js" */

import { later, tr } from "../kit/language.js";
import { undoes } from "./feed.js";
import { isOver, ownStatus } from "./words.js";

const REWOUND = later("The server has lost the latest play. This is the match as it now stands.");

/**
 * Resolves once the last version is on screen.
 * @param {Sitting} sitting
 * @param {HTMLElement} offline Is shown while the connection is lost.
 * @param {(emote: SentEmote) => void} onEmote
 */
export async function follow(sitting, offline, onEmote) {
  const { client, feed, match, host } = sitting;
  let [streamed, connections] = [match.version, 0];
  const onConnection = (/** @type {boolean} */ connected) => {
    if (connected && connections++) recheck(sitting);
    if (offline.hidden !== connected) host.tell("connection", { connected });
    offline.hidden = connected;
  };
  const listening = { after: match.version, signal: host.signal, onConnection, onEmote };
  for await (const next of client.watch(match.id, listening)) {
    // A board may have run ahead on what was lost, so it is built again.
    if (next.version <= streamed) return host.reopen(tr(REWOUND));
    streamed = next.version;
    feed.offer(next);
    // Without a seat, the stream of a private match would be refused on reconnecting.
    if (match.you !== null && next.you === null && !next.spectators) {
      sitting.say(tr("You have left this match."));
      break;
    }
  }
  await feed.reached(feed.newest?.version ?? 0);
}

/**
 * A stream resumes by number, so it cannot tell that a version was lost and made again.
 * @param {Sitting} sitting
 */
async function recheck({ client, feed, match, host }) {
  const [then, { signal }] = [feed.newest ?? match, host];
  // If the match is refused, so is its stream, which says why.
  const now = await client.match(then.id, { retries: Infinity, signal }).catch(() => null);
  if (now && undoes(now, then)) host.reopen(tr(REWOUND));
}

/**
 * A match's own stream ends with it, so a rematch and last words come on the player's.
 * @param {Sitting} sitting
 * @param {(offered: boolean) => void} onRematch
 * @param {(emote: SentEmote) => void} onEmote
 */
export async function linger({ client, match, host }, onRematch, onEmote) {
  const { id, you, seats, result, rematch_id } = match;
  const people = seats.filter((seat) => seat.player).length;
  if (you === null || people < 2 || !result || rematch_id) return;
  for await (const { event, data } of client.news({ signal: host.signal, onEmote })) {
    if (event !== "match") continue;
    if (data.id === id && !isOver(data)) return host.reopen(tr(REWOUND));
    // A stream that opens after the challenge begins with the invitation alone.
    const invited = ownStatus(data) === "invited";
    const latest = data.id === id ? data : invited && (await client.match(id));
    // The match loses its `rematch_id` when the offer is withdrawn or declined.
    if (latest) onRematch(latest.rematch_id !== null);
  }
}
