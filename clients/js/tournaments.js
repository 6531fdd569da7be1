/** Taking part in tournaments and daily challenges. */

/** @import * as Api from "./api.js" */
/** @import { Call, Query } from "./transport.js" */

import { FriendCalls } from "./friends.js";

const at = (/** @type {string[]} */ ...parts) =>
  `/v1/tournaments/${parts.map(encodeURIComponent).join("/")}`;

export class TournamentCalls extends FriendCalls {
  /** @type {(query?: Query) => Promise<Api.TournamentPage>} */
  tournaments(query) {
    return this.request("GET", "/v1/tournaments", { query });
  }

  /** @type {(id: string) => Promise<Api.Tournament>} */
  tournament(id) {
    return this.request("GET", at(id));
  }

  /** @type {(id: string, body?: Api.NewEntry, call?: Call) => Promise<Api.Entrant>} */
  enterTournament(id, body = {}, call = {}) {
    return this.request("POST", at(id, "entries"), { ...call, body });
  }

  /** @type {(id: string, player?: string, call?: Call) => Promise<void>} */
  async leaveTournament(id, player = "me", call = {}) {
    await this.request("DELETE", at(id, "entries", player), call);
  }

  /** @type {(id: string, query?: Query) => Promise<Api.EntrantPage>} */
  standings(id, query) {
    return this.request("GET", at(id, "standings"), { query });
  }

  /** @type {(id: string, query?: Query) => Promise<Api.PairingPage>} */
  pairings(id, query) {
    return this.request("GET", at(id, "pairings"), { query });
  }

  /** @type {() => Promise<Api.Daily[]>} */
  async dailies() {
    return (await this.request("GET", "/v1/dailies")).data;
  }
}
