/** Requests that are safe to repeat, and streams that carry on where they broke off. */

/** @import { SentEmote } from "./api.js" */
/** @import { Frame, Reply, StreamEvent } from "./line.js" */
/** @import { Watchdog } from "./waiting.js" */

import { Dialler } from "./dialler.js";
import { refusal, Unreachable } from "./errors.js";
import { events, pieces } from "./reading.js";
import { jittered, sleep, watchdog } from "./waiting.js";

/**
 * @typedef {object} Settings
 * @property {string} url The server, such as `https://games.example.com`.
 * @property {string} [credential] A secret key, a public key or a player's token.
 * @property {() => Promise<string>} [renew] Gives a new token when the old one has expired.
 * @property {string} [player] With a secret key, the id of the player to act as.
 * @property {string} [reason] Why, for the audit log.
 * @property {string} [language] Such as `fr`. Left out, a browser asks for its own.
 * @property {boolean} [words] Whether matches and events come with sentences.
 * @property {boolean} [emotes] Opens the socket ready for emotes, so `onEmote` needs no second.
 * @property {number} [retries] How often to repeat a request that got no answer, a 429 or a 5xx.
 * @property {number} [backoffMs] The first wait between tries. It doubles, up to 5 seconds.
 * @property {number} [timeoutMs] How long a request or a stream may stay silent.
 * @property {boolean} [socket] False keeps a player's moves and streams on HTTP.
 *
 * @typedef {Record<string, string | number | boolean | null | undefined>} Query
 *
 * @typedef {object} Call
 * @property {unknown} [body] Sent as JSON, unless it is a `Blob`.
 * @property {Query} [query]
 * @property {string} [idempotencyKey] Made up for each POST if left out.
 * @property {string} [reason]
 * @property {number} [retries]
 * @property {number} [longestBackoffMs] The longest wait between tries that get no answer.
 * @property {AbortSignal} [signal]
 * @property {Frame} [frame] The same request, as the socket takes it.
 *
 * @typedef {object} Listening
 * @property {string} [lastId] The id of the last event already seen.
 * @property {(connected: boolean) => void} [onConnection]
 * @property {(emote: SentEmote) => void} [onEmote] Asks for emotes, and is called with each.
 * @property {AbortSignal} [signal] Ends the stream.
 * @property {Frame} [frame] The same request, as the socket takes it.
 *
 * @typedef {{method?: string, headers: Record<string, string>, body?: string | Blob}} Init
 *
 * @typedef {object} Answer From either transport.
 * @property {number} status
 * @property {string} text
 * @property {boolean} [isJson]
 * @property {number} [retryS]
 * @property {AsyncIterable<StreamEvent>} [events]
 */

const LONGEST_BACKOFF_MS = 5000;
// A frame over 256 kB would close the socket, with all of its streams.
const LONGEST_FRAME = 64_000;

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Transport {
  /** @type {Dialler | undefined} */
  #dialler;

  /** @param {Settings} settings */
  constructor(settings) {
    // A stream would take a bad address for a bad network, and try it for ever.
    if (!/^(https?:\/\/[^/]|\/|$)/i.test(settings.url)) {
      throw new TypeError(`Expected a url such as https://games.example.com, not ${settings.url}`);
    }
    this.settings = { retries: 4, backoffMs: 250, timeoutMs: 25_000, ...settings };
  }

  /**
   * Calls any route, and gives its JSON, or its text if it is not JSON.
   * @param {string} method
   * @param {string} path
   * @param {Call} [call]
   * @returns {Promise<any>}
   */
  async request(method, path, call = {}) {
    const { body, query = {}, signal, retries = this.settings.retries } = call;
    const headers = this.#because(call.reason);
    if (body !== undefined && !(body instanceof Blob)) headers["Content-Type"] = "application/json";
    // Every try carries the same key, so the server acts once however many arrive.
    const key = call.idempotencyKey ?? randomId();
    if (method === "POST") headers["Idempotency-Key"] = key;
    const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
    const frame = call.frame && framed({ ...call.frame, idempotency_key: key }, query);
    const patienceMs = this.settings.timeoutMs + 1000 * Number(query.wait ?? 0);
    for (let tries = 0, faults = 0; ; tries++) {
      const sent = this.settings.credential;
      const answer =
        (frame && (await this.#ask(frame, watchdog(patienceMs, signal)))) ??
        (await this.#fetch(path + search(query), init, watchdog(patienceMs, signal)));
      signal?.throwIfAborted();
      if (answer instanceof Unreachable) {
        if (tries >= retries) throw answer;
        await sleep(this.#pauseMs(tries, call.longestBackoffMs), signal);
        continue;
      }
      const { status, text, isJson } = answer;
      if (status >= 200 && status < 300) return isJson && text ? JSON.parse(text) : text;
      // However patient the caller, a 500 is a fault that waiting is unlikely to mend.
      if (status === 500) faults++;
      const most = faults > this.settings.retries ? 0 : retries;
      await this.#recover(answer, { sent, tries, retries: most, signal });
    }
  }

  /**
   * A stream's events. It reconnects until the server refuses it or has no more to send.
   * @param {string} path
   * @param {Listening} [listening]
   * @returns {AsyncGenerator<StreamEvent>}
   */
  async *stream(path, { lastId, onConnection, onEmote, signal, frame } = {}) {
    // A socket carries emotes for all of its streams or for none.
    if (onEmote) this.settings.emotes = true;
    const address = onEmote ? withFlag(path, "emotes") : path;
    for (let tries = 0; !signal?.aborted; tries++) {
      const sent = this.settings.credential;
      const watch = watchdog(this.settings.timeoutMs, signal);
      try {
        const answer =
          (frame && (await this.#subscribe({ ...frame, after: lastId }, watch))) ??
          (await this.#listen(address, lastId, watch));
        if (answer?.status === 204) return;
        if (answer?.events) {
          onConnection?.(true);
          tries = 0;
          for await (const event of answer.events) {
            lastId = event.id;
            if (event.event === "emote") onEmote?.(event.data);
            else yield event;
          }
        } else if (answer) {
          if (answer.status >= 429) onConnection?.(false);
          watch.stop();
          await this.#recover(answer, { sent, tries, retries: Infinity, signal });
          continue;
        }
      } finally {
        watch.stop();
      }
      // A stream also closes in the ordinary course of things, so one break is not yet news.
      if (tries > 0 && !signal?.aborted) onConnection?.(false);
      await this.#backOff(tries, signal);
    }
  }

  /**
   * A download's JSON lines, until it ends or breaks. It is tried again only until it has begun.
   * @param {string} path
   * @param {AbortSignal} [signal]
   * @param {string} [reason]
   * @returns {AsyncGenerator<any>}
   */
  async *lines(path, signal, reason) {
    const headers = this.#because(reason);
    const { retries, timeoutMs } = this.settings;
    for (let tries = 0, begun = false; !begun; tries++) {
      const sent = this.settings.credential;
      const watch = watchdog(timeoutMs, signal);
      try {
        const response = await this.#open(path, { headers }, watch.signal).catch((cause) => {
          signal?.throwIfAborted();
          if (tries >= retries) throw new Unreachable(cause);
        });
        if (response?.ok && response.body) {
          begun = true;
          for await (const line of pieces(response.body, "\n", watch.reset)) {
            // It cannot be resumed, so a slow reader must not be taken for a silent server.
            watch.rest();
            yield JSON.parse(line);
            watch.reset();
          }
        } else if (response) {
          const answer = fromHttp(response, await response.text().catch(() => ""));
          await this.#recover(answer, { sent, tries, retries, signal });
        } else {
          await this.#backOff(tries, signal);
        }
      } finally {
        watch.stop();
      }
      signal?.throwIfAborted();
    }
  }

  /** @returns {Record<string, string>} */
  #because(reason = this.settings.reason) {
    return reason ? { "Parlour-Reason": encodeURIComponent(reason) } : {};
  }

  #dial() {
    const address = Dialler.address(this.settings);
    if (!address) return null;
    if (this.#dialler?.address !== address) this.#dialler = new Dialler(address, this.settings);
    return this.#dialler;
  }

  /**
   * Gives null if it must go by HTTP, as when the line breaks before the reply.
   * @type {(frame: Frame, watch: Watchdog) => Promise<Answer | Unreachable | null>}
   */
  async #ask(frame, { signal, stop }) {
    try {
      const reply = await (await this.#dial()?.line(signal))?.ask(frame, signal);
      if (signal.aborted) return new Unreachable(signal.reason);
      return reply ? fromSocket(reply) : null;
    } finally {
      stop();
    }
  }

  /**
   * Gives null if it must go by HTTP. `watch` then fires when there is a socket to move to.
   * @type {(frame: Frame, watch: Watchdog) => Promise<Answer | null>}
   */
  async #subscribe(frame, watch) {
    const dialler = this.#dial();
    const line = await dialler?.line(watch.signal);
    const reply = await line?.subscribe(frame, watch);
    if (reply?.status === 200) return { status: 200, text: "", events: reply.events };
    if (!reply) dialler?.regained(watch.signal).then(watch.stop);
    watch.reset();
    return reply ? fromSocket(reply) : null;
  }

  /** @type {(path: string, init: Init, watch: Watchdog) => Promise<Answer | Unreachable>} */
  #fetch(path, init, watch) {
    return this.#open(path, init, watch.signal)
      .then(async (response) => fromHttp(response, await response.text()))
      .catch((cause) => new Unreachable(cause))
      .finally(watch.stop);
  }

  /** @type {(path: string, lastId: string | undefined, watch: Watchdog) => Promise<Answer | null>} */
  async #listen(path, lastId, watch) {
    /** @type {Record<string, string>} */
    const headers = lastId === undefined ? {} : { "Last-Event-ID": lastId };
    const response = await this.#open(path, { headers }, watch.signal).catch(() => null);
    if (!response?.ok || !response.body) {
      return response && fromHttp(response, await response.text().catch(() => ""));
    }
    return { status: response.status, text: "", events: events(response.body, watch.reset) };
  }

  /**
   * @param {string} path
   * @param {Init} init
   * @param {AbortSignal} signal
   */
  #open(path, init, signal) {
    const { url, credential, player, language, words } = this.settings;
    const headers = { ...init.headers };
    if (credential) headers.Authorization = `Bearer ${credential}`;
    if (player) headers["Parlour-Player"] = player;
    if (language) headers["Accept-Language"] = language;
    const asked = words ? withFlag(path, "words") : path;
    return fetch(url.replace(/\/$/, "") + asked, { ...init, headers, signal });
  }

  /**
   * Gets ready for another try after a refusal, or throws it.
   * @param {Answer} answer
   * @param {{sent?: string, tries: number, retries: number, signal?: AbortSignal}} attempt
   *   `sent` is the credential that it carried.
   */
  async #recover({ status, text, retryS = 0 }, { sent, tries, retries, signal }) {
    const error = refusal(status, text);
    const { renew, credential } = this.settings;
    // A new token is worth one try beyond the last.
    if (error.code === "token_expired" && renew && tries <= retries) {
      // Another request may have renewed it while this one was out.
      try {
        if (credential === sent) this.settings.credential = await renew();
      } catch (failure) {
        if (!(failure instanceof Unreachable) || tries >= retries) throw failure;
        return this.#backOff(tries, signal);
      }
      if (this.settings.credential === sent) throw error;
    } else if (tries < retries && (error.status === 429 || error.status >= 500)) {
      await this.#backOff(tries, signal, 1000 * retryS);
    } else {
      throw error;
    }
  }

  /**
   * @param {number} tries
   * @param {AbortSignal} [signal]
   */
  #backOff(tries, signal, askedMs = 0) {
    return sleep(askedMs || this.#pauseMs(tries), signal);
  }

  /** @param {number} tries */
  #pauseMs(tries, longestMs = LONGEST_BACKOFF_MS) {
    return jittered(Math.min(this.settings.backoffMs * 2 ** tries, longestMs));
  }
}

/** @type {(response: Response, text: string) => Answer} */
function fromHttp({ status, headers }, text) {
  const isJson = /[/+]json\b/.test(headers.get("Content-Type") ?? "");
  return { status, text, isJson, retryS: Number(headers.get("Retry-After")) };
}

/**
 * Null for a bad request, so that HTTP refuses it in the terms that the caller used.
 * @type {(reply: Reply) => Answer | null}
 */
function fromSocket({ status, body, retry_after }) {
  if (body?.code === "invalid" || body?.code === "malformed") return null;
  return { status, text: JSON.stringify(body), isJson: true, retryS: retry_after };
}

/**
 * A copy that the caller cannot change between tries, or null if the socket cannot carry it.
 * @type {(frame: Frame, query: Query) => Frame | null}
 */
function framed(frame, { wait, ...others }) {
  const text = JSON.stringify({ ...frame, wait });
  return search(others) || text.length > LONGEST_FRAME ? null : JSON.parse(text);
}

/** @type {(path: string, flag: string) => string} */
const withFlag = (path, flag) => `${path}${path.includes("?") ? "&" : "?"}${flag}=true`;

/** @param {Query} query */
function search(query) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const text = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return text && `?${text}`;
}
