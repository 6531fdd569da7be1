/** What an app's server does for its players. All of it needs the secret key. */

/** @import * as Api from "./api.js" */
/** @import { Call } from "./transport.js" */

import { Unreachable } from "./errors.js";
import { Frontend } from "./frontend.js";

/** @typedef {{limit?: number, cursor?: string | null}} Paging */

/** @type {(player: string, what: string) => string} */
const of = (player, what) => `/v1/players/${encodeURIComponent(player)}/${what}`;

export class PlayerCalls extends Frontend {
  /**
   * A page of players, found by the app's own id or by how their name begins.
   * @type {(query?: Paging & {external_id?: string, name?: string}) => Promise<Api.ProfilePage>}
   */
  players(query) {
    return this.request("GET", "/v1/players", { query });
  }

  /**
   * Ends every token that the player has been given.
   * @type {(player: string, call?: Call) => Promise<void>}
   */
  async signOut(player, call) {
    await this.request("POST", of(player, "sign-out"), call);
  }

  /**
   * All that is held about a player, as it arrives. It throws `Unreachable` if it is cut short.
   * @param {string} player
   * @param {Pick<Call, "signal" | "reason">} [call]
   * @returns {AsyncGenerator<{type: string, data: any}>}
   */
  async *exportPlayer(player, { signal, reason } = {}) {
    for await (const line of this.lines(of(player, "export"), signal, reason)) {
      if (line.type === "end") return;
      yield line;
    }
    throw new Unreachable("The export was cut short.");
  }

  /** @type {(player: string, externalIds: string[], call?: Call) => Promise<Api.FriendsReplaced>} */
  replaceFriends(player, external_ids, call) {
    return this.request("PUT", of(player, "friends"), { ...call, body: { external_ids } });
  }

  /**
   * Give a payment's id as the `reference`, so that it is credited once.
   * @type {(player: string, body: Api.Grant, call?: Call) => Promise<Api.Inventory>}
   */
  grant(player, body, call) {
    return this.request("POST", of(player, "grants"), { ...call, body });
  }

  /** @type {(player: string, body: Api.Debit, call?: Call) => Promise<Api.Debited>} */
  debit(player, body, call) {
    return this.request("POST", of(player, "debits"), { ...call, body });
  }

  /** @type {(player: string) => Promise<Api.Inventory>} */
  playerInventory(player) {
    return this.request("GET", of(player, "inventory"));
  }

  /** @type {(player: string, query?: Paging) => Promise<Api.LedgerEntryPage>} */
  playerLedger(player, query) {
    return this.request("GET", of(player, "ledger"), { query });
  }
}
