/** Keeps one socket for a client, and knows when to do without. */

/** @import { Settings } from "./transport.js" */

import { Line } from "./line.js";
import { jittered, sleep, watchdog } from "./waiting.js";

const HANDSHAKE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;
// A network that keeps cutting sockets sooner than this is as good as one that blocks them.
const STEADY_MS = 20_000;
const MOST_CUTS = 3;

/** For one address, and so for one token and language. */
export class Dialler {
  /** @type {Line | undefined} */
  #line;
  #failures = 0;
  #blocked = false;
  #retryAt = 0;
  #settings;

  /**
   * Null if this client cannot use a socket. Its credential goes in the URL, so a key never does.
   * @param {Settings} settings
   */
  static address({ url, credential, player, socket, language, words, emotes }) {
    if (socket === false || !globalThis.WebSocket) return null;
    if (!credential || player || /^\W*[sp]k_/.test(credential)) return null;
    const query = new URLSearchParams({ access_token: credential });
    if (language) query.set("language", language);
    if (words) query.set("words", "true");
    if (emotes) query.set("emotes", "true");
    return `${url.replace(/\/$/, "")}/v1/socket?${query}`;
  }

  /**
   * @param {string} address
   * @param {{backoffMs: number, timeoutMs: number}} settings
   */
  constructor(address, settings) {
    this.address = address;
    this.#settings = settings;
  }

  /**
   * The socket, held open until `signal` fires, or null if HTTP must serve for now.
   * @param {AbortSignal} signal
   */
  async line(signal) {
    const line = this.#hold(signal);
    // Only one handshake is waited for. After that, a line must prove itself in the background.
    if (line && !line.proven && !this.#blocked) {
      const patience = watchdog(Math.min(HANDSHAKE_MS, this.#settings.timeoutMs / 2), signal);
      await line.settled(patience.signal);
      patience.stop();
      this.#blocked ||= !line.proven && !signal.aborted;
    }
    return line?.proven && !line.closed ? line : null;
  }

  /** Tries now and then, and resolves when it has a socket. @param {AbortSignal} signal */
  async regained(signal) {
    while (!signal.aborted) {
      const line = this.#hold(signal);
      if (line && !line.proven) await line.settled(signal);
      if (line?.proven) return;
      await sleep(this.#retryAt - performance.now(), signal);
    }
  }

  /** @param {AbortSignal} signal */
  #hold(signal) {
    if (!this.#line && !signal.aborted && performance.now() >= this.#retryAt) this.#dial();
    this.#line?.hold(signal);
    return this.#line;
  }

  #dial() {
    const began = performance.now();
    try {
      const address = new URL(this.address, globalThis.location?.href).href.replace("http", "ws");
      const line = new Line(address, this.#settings.timeoutMs, (why) => {
        const served = line.proven && (why === "idle" || performance.now() - began > STEADY_MS);
        this.#line = undefined;
        this.#blocked = false;
        this.#failures = served ? 0 : this.#failures + 1;
        // A refused handshake gives no reason. HTTP will, such as a token to renew.
        if (!line.proven || why === "refused" || this.#failures >= MOST_CUTS) this.#pause();
      });
      this.#line = line;
    } catch {
      // Some browsers throw at once for a page's policy.
      this.#failures++;
      this.#pause();
    }
  }

  #pause() {
    const ms = 8 * Math.max(this.#settings.backoffMs, 1) * 2 ** this.#failures;
    this.#retryAt = performance.now() + jittered(Math.min(ms, LONGEST_PAUSE_MS));
    this.#blocked = true;
  }
}
