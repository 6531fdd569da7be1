/** Parlour's client for browsers and Node. */

/** @import * as Api from "./api.js" */
/** @import { Call, Query } from "./transport.js" */

import { OversightCalls } from "./oversight.js";

export * from "./errors.js";
export { randomId } from "./transport.js";

const part = encodeURIComponent;
const FEED_WAIT_S = 30;

/** Has a method for what apps do most, and `request` for every other route. */
export class Parlour extends OversightCalls {
  /**
   * Needs the secret key. Creates or finds a player, with a token for their frontend.
   * With `guest_token`, that guest becomes the account.
   * @param {Api.NewPlayer} body
   * @param {Call} [call]
   * @returns {Promise<Api.Session>}
   */
  signIn(body, call) {
    return this.request("POST", "/v1/players", { ...call, body });
  }

  /**
   * Needs the secret key. Sets a price, or with a `name` adds an item of the app's own.
   * @type {(item: string, body: Api.Price, call?: Call) => Promise<Api.StoreItem>}
   */
  putItem(item, body, call) {
    return this.request("PUT", `/v1/store/${part(item)}`, { ...call, body });
  }

  /**
   * Needs the secret key. Uploads a quiz or a word list as it was saved.
   * @param {string} name
   * @param {Blob | Uint8Array<ArrayBuffer> | string} file
   * @param {Query & {kind: "questions" | "categories" | "words"}} query
   * @param {Call} [call]
   * @returns {Promise<Api.UploadedPack>}
   */
  putPack(name, file, query, call) {
    return this.request("PUT", `/v1/packs/${part(name)}`, {
      ...call,
      body: new Blob([file]),
      query,
    });
  }

  /**
   * Needs the secret key. The old secret signs too, for `overlap_s`.
   * @type {(id: string, terms?: Api.SecretRotation, call?: Call) => Promise<Api.RotatedSecret>}
   */
  rotateWebhookSecret(id, terms = {}, call = {}) {
    return this.request("POST", `/v1/webhooks/${part(id)}/rotate-secret`, { ...call, body: terms });
  }

  /**
   * Needs the secret key. One page of the app's events, in order.
   * @param {{cursor?: string | null, limit?: number, wait?: number}} [query]
   * @param {Call} [call]
   * @returns {Promise<Api.FeedPage>}
   */
  events(query, call) {
    return this.request("GET", "/v1/events", { ...call, query });
  }

  /**
   * Needs the secret key. Each page of the app's events after `cursor`, as they happen. Store a
   * page's `next` with what you did about it, even an empty one's, since a cursor lasts 7 days.
   * @param {{cursor?: string | null, limit?: number, signal?: AbortSignal}} [following]
   * @returns {AsyncGenerator<Api.FeedPage>}
   */
  async *feed({ cursor, limit, signal } = {}) {
    const call = { retries: Infinity, signal };
    while (!signal?.aborted) {
      const page = await this.events({ cursor, limit, wait: FEED_WAIT_S }, call).catch((error) => {
        if (!signal?.aborted) throw error;
      });
      if (!page) return;
      cursor = page.next;
      yield page;
    }
  }

  /**
   * Needs the secret key.
   * @type {(body: Api.NewTournament, call?: Call) => Promise<Api.Tournament>}
   */
  createTournament(body, call) {
    return this.request("POST", "/v1/tournaments", { ...call, body });
  }

  /**
   * Needs the secret key.
   * @type {(id: string, call?: Call) => Promise<Api.Tournament>}
   */
  startTournament(id, call) {
    return this.request("POST", `/v1/tournaments/${part(id)}/start`, call);
  }

  /**
   * Needs the secret key. It calls off the live matches, and pays no prizes.
   * @type {(id: string, call?: Call) => Promise<Api.Tournament>}
   */
  cancelTournament(id, call) {
    return this.request("POST", `/v1/tournaments/${part(id)}/cancel`, call);
  }
}
