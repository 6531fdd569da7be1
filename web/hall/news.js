/** The player's stream, which stays open on every page. It also shows them to friends as online. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Frontend } from "../../clients/js/frontend.js" */

import { isOver } from "../frame/words.js";

export class News {
  /** @type {Map<string, Match>} */
  live = new Map();
  /** @type {Set<string>} The matches that the player has had on screen. */
  opened = new Set();
  /** Has an event, named by a tournament's id, at each piece of the player's news of it. */
  tournaments = new EventTarget();
  /** @type {unknown} Why the stream has ended, if it has. */
  error;
  /** @type {Set<(match?: Match, before?: Match) => void>} */
  #listeners = new Set();
  #following = false;

  /** @type {(listener: (match?: Match, before?: Match) => void, signal?: AbortSignal) => void} */
  on(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Does nothing if it is following already. @param {Frontend} client @param {AbortSignal} [signal] */
  async follow(client, signal) {
    if (this.#following) return;
    [this.#following, this.error] = [true, undefined];
    try {
      for await (const { event, data } of client.news({ signal })) {
        if ("tournament_id" in data) this.tournaments.dispatchEvent(new Event(data.tournament_id));
        if (event !== "match") continue;
        const before = this.live.get(data.id);
        if (isOver(data) || data.you === null) this.live.delete(data.id);
        else this.live.set(data.id, data);
        for (const tell of this.#listeners) tell(data, before);
      }
    } catch (error) {
      this.error = error;
    }
    this.#following = false;
    this.live.clear();
    for (const tell of this.#listeners) tell();
  }
}
