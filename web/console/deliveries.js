/** What was sent to a webhook, and sending it again. */

/** @import { Delivery, WebhookPage } from "../../clients/js/api.js" */
/** @import { Page } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { choice, filters } from "./forms.js";
import { aside, badge, folded, heading, json, panel, theirs, when } from "./parts.js";
import { paged, table } from "./tables.js";

const STATUSES = [
  ["", "All"],
  ["failed", "Failed"],
  ["pending", "Being tried"],
  ["delivered", "Delivered"],
];

/** @type {Page} */
export async function deliveriesPage(desk, { id, query: { status } }) {
  const route = path`/v1/webhooks/${id}/deliveries`;
  /** @param {Delivery} delivery */
  const sendAgain = (delivery) =>
    action(desk, "configure", "Send again", () => ({
      title: "Send again",
      about: `This ${delivery.type} is sent now, with the id that it had before.`,
      async act() {
        await desk.client.request("POST", route + path`/${delivery.id}/redeliver`);
        return "It is being sent again.";
      },
    }));
  /** @param {Delivery[]} deliveries */
  const listed = (deliveries) =>
    table(
      {
        Event: (one) => folded(one.type, json(one.data)),
        Created: (one) => when(one.created_at),
        Status: (one) => badge(one.status, one.status !== "delivered" && one.attempts > 0),
        Tries: (one) => one.attempts,
        "Last answer": (one) => one.response_status ?? theirs(one.error),
        "Next try": (one) => when(one.next_attempt_at),
        Actions: desk.may("configure") && sendAgain,
      },
      deliveries,
    );
  /** @type {[WebhookPage, HTMLElement]} */
  const [webhooks, list] = await Promise.all([
    desk.client.get("/v1/webhooks"),
    paged(desk, route, { status }, listed),
  ]);
  return [
    heading("Deliveries"),
    aside(
      "To ",
      theirs(webhooks.data.find((one) => one.id === id)?.url ?? id),
      ". Each is tried for a day before it has failed.",
    ),
    filters("Show", choice("Status", "status", STATUSES, status)),
    panel("The last seven days", list),
  ];
}
