/** What players do with one another: friends, blocks, reports and emotes. */

/** @import * as Api from "./api.js" */

import { Transport } from "./transport.js";

const part = encodeURIComponent;

export class FriendCalls extends Transport {
  /**
   * A page of the player's friends and requests.
   * @param {{status?: string, online?: boolean, limit?: number, cursor?: string | null}} [query]
   * @returns {Promise<Api.FriendPage>}
   */
  friends(query) {
    return this.request("GET", "/v1/me/friends", { query });
  }

  /**
   * Asks, or accepts.
   * @type {(player: string) => Promise<Api.Friend>}
   */
  addFriend(player) {
    return this.request("PUT", `/v1/me/friends/${part(player)}`);
  }

  /**
   * Ends a friendship, or declines or withdraws a request.
   * @type {(player: string) => Promise<void>}
   */
  async removeFriend(player) {
    await this.request("DELETE", `/v1/me/friends/${part(player)}`);
  }

  /** @type {(player: string) => Promise<Api.HeadToHead>} */
  headToHead(player) {
    return this.request("GET", `/v1/me/head-to-head/${part(player)}`);
  }

  /** @type {(query?: {limit?: number, cursor?: string | null}) => Promise<Api.BlockPage>} */
  blocks(query) {
    return this.request("GET", "/v1/me/blocks", { query });
  }

  /** @type {(player: string) => Promise<Api.Block>} */
  block(player) {
    return this.request("PUT", `/v1/me/blocks/${part(player)}`);
  }

  /** @type {(player: string) => Promise<void>} */
  async unblock(player) {
    await this.request("DELETE", `/v1/me/blocks/${part(player)}`);
  }

  /** @type {(body: Api.NewReport) => Promise<Api.Report>} */
  report(body) {
    return this.request("POST", "/v1/reports", { body });
  }

  /** @type {() => Promise<Api.Emote[]>} */
  async emotes() {
    return (await this.request("GET", "/v1/emotes")).data;
  }

  /**
   * It is sent once: a late emote is worse than none.
   * @type {(match: string, emote: string) => Promise<Api.SentEmote>}
   */
  emote(match, emote) {
    const call = { body: { emote }, retries: 0 };
    return this.request("POST", `/v1/matches/${part(match)}/emotes`, call);
  }
}
