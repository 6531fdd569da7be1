/** How the app has done in the last 30 days. */

/** @import { Overview, WebhookPage } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Series } from "./chart.js" */
/** @import { Page } from "./desk.js" */

import { html } from "../kit/dom.js";
import { chart, sum } from "./chart.js";
import { aside, counted, figure, gameName, heading, link, panel } from "./parts.js";

/** @type {(days: Record<string, number>[], name: (id: string) => string) => (Series & {id: string})[]} */
function byName(days, name) {
  return [...new Set(days.flatMap(Object.keys))]
    .map((id) => ({ id, name: name(id), values: days.map((counts) => counts[id] ?? 0) }))
    .sort((a, b) => sum(b.values) - sum(a.values));
}

/** @param {Series[]} series */
const total = (series) => sum(series.flatMap(({ values }) => values));

/** @type {Page} */
export async function overviewPage(desk) {
  /** @type {[Overview, WebhookPage]} */
  const [{ players, days, catching_up }, webhooks] = await Promise.all([
    desk.client.get("/v1/app/overview"),
    desk.client.get("/v1/webhooks"),
  ]);
  /** @type {(title: string, headline: string, rest: string, series: Series[], more?: Child) => Child} */
  const card = (title, headline, rest, series, more) =>
    panel(
      title,
      html("p", { class: "headline" }, html("b", {}, headline), ` ${rest}`),
      chart(
        title,
        days.map(({ day }) => day),
        series,
      ),
      more,
    );

  const joined = [{ name: "New players", values: days.map((day) => day.new_players) }];
  const matches = byName(
    days.map((day) => day.matches),
    (id) => gameName(desk, id),
  );
  const waits = [{ name: "Mean wait in seconds", values: days.map((day) => day.mean_wait_s) }];
  const tickets = sum(days.map((day) => day.tickets_matched));
  const waited = sum(days.map((day) => day.tickets_matched * (day.mean_wait_s ?? 0)));
  const urls = new Map(webhooks.data.map(({ id, url }) => [id, url]));
  const failures = byName(
    days.map((day) => day.webhook_failures),
    (id) => urls.get(id) ?? `${id} (removed)`,
  );
  const failing = failures
    .filter(({ id }) => urls.has(id))
    .map(({ id, name }) => aside(link("webhooks", id, `Deliveries to ${name}`)));
  const deliveries = counted(
    sum(days.map((day) => day.webhook_deliveries)),
    "delivery",
    "deliveries",
  );

  return html(
    "div",
    {},
    heading("Overview"),
    aside(
      "The last 30 days, in UTC.",
      catching_up && " Older history is still being counted, so some numbers are low.",
    ),
    html(
      "div",
      { class: "cards" },
      card("Players", figure(players), `in all, ${figure(total(joined))} of them new`, joined),
      card("Matches", figure(total(matches)), `in ${counted(matches.length, "game")}`, matches),
      card(
        "Waiting times",
        tickets ? `${figure(waited / tickets)} s` : "–",
        `on average, over ${counted(tickets, "search", "searches")} for opponents`,
        waits,
      ),
      card(
        "Failing webhooks",
        figure(total(failures)),
        `failed tries, and ${deliveries}`,
        failures,
        failing,
      ),
    ),
  );
}
