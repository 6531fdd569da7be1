/** Reports about players, with their evidence, to resolve or dismiss. */

/** @import { Report } from "../../clients/js/api.js" */
/** @import { Query } from "../../clients/js/transport.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Page } from "./desk.js" */

import { html } from "../kit/dom.js";
import { path } from "./client.js";
import { action } from "./dialogs.js";
import { choice, filters, reason } from "./forms.js";
import {
  aside,
  badge,
  buttons,
  counted,
  facts,
  figure,
  heading,
  link,
  panel,
  playerLink,
  spelt,
  theirs,
  when,
} from "./parts.js";
import { paged } from "./tables.js";

/** @type {Record<string, string>} */
const KINDS = {
  complaint: "Complaint",
  short_losses: "Very short losses",
  fed_wins: "Wins fed by one opponent",
  too_fast: "Faster than a person",
};
const STATUSES = [
  ["open", "Open"],
  ["resolved", "Resolved"],
  ["dismissed", "Dismissed"],
];
const SOURCES = [
  ["", "Anyone"],
  ["player", "Players"],
  ["app", "Your app"],
  ["automatic", "Parlour"],
];

/** @param {Report["evidence"]} evidence */
function readable({
  match_ids,
  moves,
  lasted_ms,
  opponent,
  mean_ms,
  quickest_ms,
  took_ms,
  ...rest
}) {
  const matches = /** @type {string[]} */ (match_ids).map((id, at) =>
    html(
      "li",
      {},
      link("matches", id, `Match ${at + 1}`),
      moves && `: ${counted(moves[at], "move")} in ${figure(lasted_ms[at] / 1000)} s`,
    ),
  );
  return [
    matches.length > 0 && html("ul", {}, matches),
    facts({
      Opponent: opponent && link("players", opponent),
      "Mean time a move": mean_ms !== undefined && `${mean_ms} ms`,
      "A person's quickest": quickest_ms && `${quickest_ms} ms`,
      "Each move, in ms": took_ms?.join(", "),
      ...Object.fromEntries(
        Object.entries(rest).map(([name, value]) => [spelt(name), JSON.stringify(value)]),
      ),
    }),
  ];
}

/** @type {(desk: Desk, report: Report, verb: string, status: string) => Child} */
const decision = (desk, report, verb, status) =>
  action(desk, "moderate", verb, () => ({
    title: verb,
    about: [
      "This marks the report as ",
      status,
      ", and does nothing to ",
      theirs(report.player.name),
      ".",
    ],
    fields: [reason("Note (optional)", false)],
    async act({ reason: note }) {
      await desk.client.request("PATCH", path`/v1/reports/${report.id}`, {
        body: { status, note },
      });
      return `The report is ${status}.`;
    },
  }));

/** @type {(desk: Desk, report: Report) => HTMLElement} */
function card(desk, report) {
  const { player, reporter, source, status, kind } = report;
  const from = reporter ? playerLink(reporter) : source === "automatic" ? "Parlour" : "your app";
  return html(
    "article",
    {},
    html(
      "h3",
      {},
      playerLink(player),
      `: ${KINDS[kind] ?? spelt(kind)} `,
      badge(status, status === "open"),
    ),
    aside("From ", from, ", ", when(report.created_at)),
    html("blockquote", {}, theirs(report.reason)),
    readable(report.evidence),
    facts({ Note: theirs(report.note), Closed: when(report.closed_at) }),
    status === "open"
      ? buttons(
          decision(desk, report, "Resolve", "resolved"),
          decision(desk, report, "Dismiss", "dismissed"),
        )
      : buttons(decision(desk, report, "Reopen", "open")),
  );
}

/** @type {(desk: Desk, query: Query) => Promise<HTMLElement>} */
export const reportList = (desk, query) =>
  paged(desk, "/v1/reports", query, (reports) =>
    reports.length > 0 ? reports.map((one) => card(desk, one)) : aside("None."),
  );

/** @type {Page} */
export async function reportsPage(desk, { query: { status = "open", source } }) {
  return [
    heading("Reports"),
    filters(
      "Show",
      choice("Status", "status", STATUSES, status),
      choice("From", "source", SOURCES, source),
    ),
    panel("Newest first", await reportList(desk, { status, source })),
  ];
}
