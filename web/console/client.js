/** The API as staff call it: with reasons, and noticing when the session has ended. */

/** @import { Call } from "../../clients/js/transport.js" */

import {
  Parlour,
  randomId,
  refusal,
  Unauthenticated,
  Unreachable,
} from "../../clients/js/parlour.js";

/**
 * A tag for paths, so that an id from the address bar cannot name another route.
 * @type {(parts: TemplateStringsArray, ...ids: string[]) => string}
 */
export const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

export class StaffClient extends Parlour {
  #onEnded;

  /** @param {string} token @param {() => void} onEnded */
  constructor(token, onEnded, words = false) {
    super({ url: location.origin, credential: token, language: "en", words, retries: 2 });
    this.#onEnded = onEnded;
  }

  /** The same session, whose events come with sentences. */
  withWords() {
    return new StaffClient(this.settings.credential ?? "", this.#onEnded, true);
  }

  /** @type {(route: string, query?: Call["query"]) => Promise<any>} */
  get(route, query) {
    return this.request("GET", route, { query });
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {Call & {reason?: string}} [call] `reason` is for the audit log.
   */
  async request(method, route, { reason, ...call } = {}) {
    try {
      return await (reason
        ? this.#because(reason, method, route, call.body)
        : super.request(method, route, call));
    } catch (error) {
      if (error instanceof Unauthenticated) this.#onEnded();
      throw error;
    }
  }

  /**
   * `Parlour.request` takes no headers. This is tried once.
   * @type {(reason: string, method: string, route: string, body: unknown) => Promise<any>}
   */
  async #because(reason, method, route, body) {
    const headers = {
      Authorization: `Bearer ${this.settings.credential}`,
      "Accept-Language": "en",
      "Content-Type": "application/json",
      "Parlour-Reason": encodeURIComponent(reason),
      ...(method === "POST" && { "Idempotency-Key": randomId() }),
    };
    const { response, text } = await fetch(route, { method, headers, body: JSON.stringify(body) })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((cause) => Promise.reject(new Unreachable(cause)));
    if (!response.ok) throw refusal(response.status, text);
    const isJson = /^application\/json\b/.test(response.headers.get("Content-Type") ?? "");
    return isJson && text ? JSON.parse(text) : text;
  }
}
