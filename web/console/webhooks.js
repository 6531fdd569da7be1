/** Webhooks and their secrets. */

/** @import { NewWebhook, Webhook, WebhookPage } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Page } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { choice, group, input, optionalReason, tick } from "./forms.js";
import { aside, buttons, heading, link, panel, secret, theirs, when } from "./parts.js";
import { removal } from "./removal.js";
import { table } from "./tables.js";

/** @type {NonNullable<NewWebhook["events"]>} */
const EVENTS = [
  "match.invited",
  "match.declined",
  "match.started",
  "match.your_turn",
  "match.finished",
  "match.cancelled",
  "match.voided",
  "rating.changed",
  "ticket.cancelled",
  "ticket.expired",
  "tournament.started",
  "tournament.paired",
  "tournament.finished",
  "tournament.cancelled",
];
const OVERLAPS = [
  ["86400", "For a day"],
  ["604800", "For a week"],
  ["0", "No longer: it has leaked"],
];
const SECRET = "The signing secret, shown only now";

/** @param {Desk} desk */
const adding = (desk) =>
  action(desk, "configure", "New webhook", () => ({
    title: "New webhook",
    verb: "Create",
    fields: [
      input("URL", "url", { type: "url", required: true }),
      group(
        "Events (tick none for all)",
        EVENTS.map((event) => tick(event, event)),
      ),
      tick("Tell of a player's turn only if they are away", "away"),
    ],
    async act({ url, away, ...ticked }) {
      const events = Object.keys(ticked);
      const body = { url, only_if_away: Boolean(away), events: events.length > 0 ? events : null };
      return secret(SECRET, (await desk.client.request("POST", "/v1/webhooks", { body })).secret);
    },
  }));

/** @type {(desk: Desk, webhook: Webhook) => Child} */
const rotating = (desk, { id, url }) =>
  action(desk, "configure", "Rotate secret", () => ({
    title: "Rotate secret",
    about: ["Deliveries to ", theirs(url), " are signed with a new secret from now on."],
    fields: [choice("Also sign with the old one", "overlap_s", OVERLAPS), optionalReason()],
    async act({ overlap_s, reason }) {
      const call = { body: { overlap_s: Number(overlap_s) }, reason };
      const made = await desk.client.request("POST", path`/v1/webhooks/${id}/rotate-secret`, call);
      return [
        secret(SECRET, made.secret),
        aside("The old one signs until ", when(made.overlap_ends_at), "."),
      ];
    },
  }));

/** @type {Page} */
export async function webhooksPage(desk) {
  /** @type {WebhookPage} */
  const { data } = await desk.client.get("/v1/webhooks");
  const webhooks = table(
    {
      URL: (one) => theirs(one.url),
      Events: (one) =>
        EVENTS.every((event) => one.events.includes(event)) ? "All" : one.events.join(", "),
      Log: (one) => link("webhooks", one.id, "Deliveries"),
      Actions:
        desk.may("configure") &&
        ((one) =>
          buttons(
            rotating(desk, one),
            removal(
              desk,
              "configure",
              path`/v1/webhooks/${one.id}`,
              one.url,
              "is sent nothing more.",
            ),
          )),
    },
    data,
  );
  return [heading("Webhooks", adding(desk)), panel("Endpoints", webhooks)];
}
