/** Named keys, for the app's servers and tools. */

/** @import { NamedKeyPage } from "../../clients/js/api.js" */
/** @import { Page } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { group, input, tick } from "./forms.js";
import { aside, code, heading, panel, secret, theirs, when } from "./parts.js";
import { removal } from "./removal.js";
import { table } from "./tables.js";

const SCOPES = {
  read: "see players, matches and settings",
  store: "grant, refund and set prices",
  moderate: "ban, rename, void, export and erase",
  configure: "leagues, tournaments, packs and webhooks",
};

/** @type {Page} */
export async function keysPage(desk) {
  /** @type {NamedKeyPage} */
  const { data } = await desk.client.get("/v1/keys");
  const add = action(desk, "manage", "New key", () => ({
    title: "New key",
    verb: "Create",
    fields: [
      input("Name", "name", { required: true, maxlength: 64 }),
      group(
        "Scopes",
        Object.entries(SCOPES).map(([scope, use]) =>
          tick(`${scope}: ${use}`, scope, scope === "read"),
        ),
      ),
      aside("Only the app's secret key can make a key that plays, or signs players in."),
    ],
    async act({ name, ...ticked }) {
      const scopes = Object.keys(ticked);
      if (scopes.length === 0) throw new Error("Choose at least one scope.");
      const { key } = await desk.client.request("POST", "/v1/keys", { body: { name, scopes } });
      return secret("The key, shown only now", key);
    },
  }));
  const keys = table(
    {
      Name: (key) => theirs(key.name),
      Scopes: (key) => key.scopes.join(", "),
      Id: (key) => code(key.id),
      Created: (key) => when(key.created_at),
      Actions: (key) =>
        removal(desk, "manage", path`/v1/keys/${key.id}`, key.name, "stops working at once."),
    },
    data,
  );
  return [heading("Keys", add), panel("Named keys", keys)];
}
