/** Reports, voided results, keys and the audit log. All of it needs a secret key. */

/** @import * as Api from "./api.js" */
/** @import { Call, Query } from "./transport.js" */

import { PlayerCalls } from "./players.js";

const part = encodeURIComponent;

export class OversightCalls extends PlayerCalls {
  /**
   * A page of reports, by `status`, `player`, `source` or `reporter`.
   * @type {(query?: Query) => Promise<Api.ReportPage>}
   */
  reports(query) {
    return this.request("GET", "/v1/reports", { query });
  }

  /** @type {(id: string, body: Api.ReportChange, call?: Call) => Promise<Api.Report>} */
  updateReport(id, body, call) {
    return this.request("PATCH", `/v1/reports/${part(id)}`, { ...call, body });
  }

  /**
   * Voids a player's ranked and tournament results. Until it is `done`, it goes on in the server.
   * @type {(player: string, body: Api.VoidResults, call?: Call) => Promise<Api.ResultsVoided>}
   */
  voidResults(player, body, call) {
    return this.request("POST", `/v1/players/${part(player)}/void-results`, { ...call, body });
  }

  /** @type {(body: Api.NewKey, call?: Call) => Promise<Api.NamedKeyWithSecret>} */
  createKey(body, call) {
    return this.request("POST", "/v1/keys", { ...call, body });
  }

  /** @type {() => Promise<Api.NamedKey[]>} */
  async namedKeys() {
    return (await this.request("GET", "/v1/keys")).data;
  }

  /** @type {(id: string, call?: Call) => Promise<void>} */
  async deleteKey(id, call) {
    await this.request("DELETE", `/v1/keys/${part(id)}`, call);
  }

  /**
   * A page of the audit log, by `actor`, `player` or `action`.
   * @type {(query?: Query) => Promise<Api.AuditRowPage>}
   */
  audit(query) {
    return this.request("GET", "/v1/audit", { query });
  }
}
