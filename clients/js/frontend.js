/** The part of the client that a player can use. A page that loads only this is lighter. */

/** @import * as Api from "./api.js" */
/** @import { NewsEvent } from "./news.js" */
/** @import { Call, Listening, Query } from "./transport.js" */

import { TournamentCalls } from "./tournaments.js";

const part = encodeURIComponent;

export class Frontend extends TournamentCalls {
  /**
   * Needs the public key. The same `device_id` is the same player.
   * @param {Api.NewGuest} body
   * @returns {Promise<Api.Session>}
   */
  signInGuest(body) {
    return this.request("POST", "/v1/guests", { body });
  }

  /** @returns {Promise<Api.Profile>} */
  me() {
    return this.request("GET", "/v1/me");
  }

  /** @type {(name: string) => Promise<Api.Profile>} */
  rename(name) {
    return this.updateMe({ name });
  }

  /** @type {(body: Api.ProfileChange) => Promise<Api.Profile>} */
  updateMe(body) {
    return this.request("PATCH", "/v1/me", { body });
  }

  /** @type {() => Promise<Api.GameSummary[]>} */
  async games() {
    return (await this.request("GET", "/v1/games")).data;
  }

  /** @type {(id: string) => Promise<Api.Game>} */
  game(id) {
    return this.request("GET", `/v1/games/${part(id)}`);
  }

  /** @type {(body: Api.NewMatch, call?: Call) => Promise<Api.Match>} */
  createMatch(body, call) {
    return this.request("POST", "/v1/matches", { ...call, body });
  }

  /** @type {(id: string, call?: Call) => Promise<Api.Match>} */
  match(id, call) {
    return this.request("GET", `/v1/matches/${part(id)}`, call);
  }

  /** @type {(query?: Query) => Promise<Api.MatchPage>} */
  matches(query) {
    return this.request("GET", "/v1/matches", { query });
  }

  /** @type {(code: string) => Promise<Api.Match>} */
  join(code) {
    return this.request("POST", "/v1/matches/join", { body: { code } });
  }

  /** @type {(id: string) => Promise<Api.Match>} */
  accept(id) {
    return this.#act(id, "join");
  }

  /** @type {(id: string) => Promise<Api.Match>} */
  leave(id) {
    return this.#act(id, "leave");
  }

  /**
   * Plays a move in the position that `match` shows, and never in a later one.
   * @param {Pick<Api.Match, "id" | "version">} match
   * @param {object} move
   * @param {Call} [call] `{query: {wait: 20}}` waits until it is the caller's turn again.
   * @returns {Promise<Api.Match>}
   */
  move({ id, version }, move, call) {
    const frame = { type: "move", match: id, move, version };
    return this.#act(id, "moves", { ...call, body: { move, version }, frame });
  }

  /**
   * The match as text, with the choices that the player has.
   * @param {string} id
   * @param {{limit?: number, most_choices?: number, cursor?: string}} [query]
   * @returns {Promise<Api.Screen>}
   */
  screen(id, query) {
    return this.request("GET", `/v1/matches/${part(id)}/screen`, { query });
  }

  /**
   * Answers the screen that had this cursor, with a choice's key or a typed move.
   * @param {string} id
   * @param {Api.ScreenInput} body
   * @param {Call} [call] `{query: {wait: 20}}` waits until it is the caller's turn again.
   * @returns {Promise<Api.Screen>}
   */
  answer(id, body, call) {
    return this.#act(id, "screen", { ...call, body });
  }

  /** @type {(id: string, move: object) => Promise<Api.Verdict>} */
  validate(id, move) {
    return this.#act(id, "validate", { body: { move } });
  }

  /** @type {(id: string) => Promise<Api.Hint>} */
  hint(id) {
    return this.#act(id, "hint");
  }

  /** @type {(id: string) => Promise<Api.Match>} */
  resign(id) {
    return this.#act(id, "resign");
  }

  /** @type {(id: string, action: Api.DrawRequest["action"]) => Promise<Api.Match>} */
  draw(id, action) {
    return this.#act(id, "draw", { body: { action } });
  }

  /** @type {(id: string) => Promise<Api.Match>} */
  rematch(id) {
    return this.#act(id, "rematch");
  }

  /** @type {(id: string) => Promise<Api.MatchRecord>} */
  record(id) {
    return this.request("GET", `/v1/matches/${part(id)}/record`);
  }

  /** @type {(body: Api.NewTicket) => Promise<Api.Ticket>} */
  createTicket(body) {
    return this.request("POST", "/v1/tickets", { body });
  }

  /** @type {(id: string, call?: Call) => Promise<Api.Ticket>} */
  ticket(id, call) {
    return this.request("GET", `/v1/tickets/${part(id)}`, call);
  }

  /** @type {(id: string) => Promise<Api.Ticket>} */
  cancelTicket(id) {
    return this.request("DELETE", `/v1/tickets/${part(id)}`);
  }

  /** @type {() => Promise<Api.League[]>} */
  async leagues() {
    return (await this.request("GET", "/v1/leagues")).data;
  }

  /** @type {(league: string, query?: Query) => Promise<Api.Leaderboard>} */
  leaderboard(league, query) {
    return this.request("GET", `/v1/leaderboards/${part(league)}`, { query });
  }

  /** @type {(player?: string) => Promise<Api.Stats[]>} */
  async stats(player = "me") {
    return (await this.request("GET", `/v1/players/${part(player)}/stats`)).data;
  }

  /** @type {() => Promise<Api.StoreItem[]>} */
  async store() {
    return (await this.request("GET", "/v1/store")).data;
  }

  /** @type {() => Promise<Api.Inventory>} */
  inventory() {
    return this.request("GET", "/v1/me/inventory");
  }

  /** @type {(query?: Query) => Promise<Api.LedgerEntryPage>} */
  ledger(query) {
    return this.request("GET", "/v1/me/ledger", { query });
  }

  /** @type {(item: string, quantity?: number) => Promise<Api.Inventory>} */
  buy(item, quantity = 1) {
    return this.request("POST", `/v1/store/${part(item)}/buy`, { body: { quantity } });
  }

  /**
   * Every row of a list, page after page.
   * @param {string} path
   * @param {Query} [query]
   * @returns {AsyncGenerator<any>}
   */
  async *every(path, query = {}) {
    let cursor = null;
    do {
      /** @type {{data: unknown[], next: string | null}} */
      const page = await this.request("GET", path, { query: { ...query, cursor } });
      yield* page.data;
      cursor = page.next;
    } while (cursor);
  }

  /**
   * Each version of a match after `after`, with no gap or repeat, until it is over. If the server
   * loses its newest versions, the next is the match as it stands, whose version is no higher.
   * @param {string} id
   * @param {Omit<Listening, "lastId"> & {after?: number}} [listening]
   * @returns {AsyncGenerator<Api.Match>}
   */
  async *watch(id, { after, ...listening } = {}) {
    const path = `/v1/matches/${part(id)}/stream`;
    const [lastId, frame] = [after?.toString(), { type: "watch", match: id }];
    for await (const { data } of this.stream(path, { ...listening, lastId, frame })) {
      yield data;
      if (data.status === "finished" || data.status === "cancelled") return;
    }
  }

  /**
   * Everything of the player's, beginning with what is live.
   * @param {Listening} [listening]
   * @returns {AsyncGenerator<NewsEvent>}
   */
  news(listening) {
    const frame = { type: "follow" };
    return /** @type {any} */ (this.stream("/v1/me/stream", { ...listening, frame }));
  }

  /**
   * @param {string} id
   * @param {string} action
   * @param {Call} [call]
   */
  #act(id, action, call) {
    return this.request("POST", `/v1/matches/${part(id)}/${action}`, call);
  }
}
