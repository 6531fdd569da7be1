/** The API as staff call it, which notices when the session has ended. */

/** @import { Call } from "../../clients/js/transport.js" */

import { Parlour, Unauthenticated } from "../../clients/js/parlour.js";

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
   * @param {Call} [call]
   */
  async request(method, route, call) {
    try {
      return await super.request(method, route, call);
    } catch (error) {
      if (error instanceof Unauthenticated) this.#onEnded();
      throw error;
    }
  }
}
