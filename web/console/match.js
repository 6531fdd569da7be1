/** One match: its facts, its proof and its replay. */

/** @import { Match, Proof } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Page } from "./desk.js" */

import { isOver } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { path } from "./client.js";
import { action } from "./dialogs.js";
import { reason } from "./forms.js";
import { outcome, seated } from "./matches.js";
import {
  aside,
  badge,
  code,
  counted,
  explain,
  facts,
  folded,
  gameName,
  heading,
  json,
  link,
  panel,
  theirs,
  when,
} from "./parts.js";
import { replay } from "./replay.js";

/** @param {Proof} proof */
const verdict = ({ verified, fault, moves, seed, commitment }) => [
  verified
    ? html(
        "p",
        {},
        badge("Verified"),
        ` The seed and ${counted(moves, "move")} give the stored ending.`,
      )
    : html("p", {}, badge("Not verified", true), ` ${fault}`),
  facts({ Seed: code(seed), Commitment: code(commitment) }),
];

/**
 * Fills in once it is ready, so that a long match's proof holds nothing up.
 * @type {(work: Promise<Child>) => HTMLElement}
 */
function pending(work) {
  const place = html("div", {}, aside("Loading…"));
  work.catch((error) => aside(explain(error))).then((ready) => fill(place, ready));
  return place;
}

/** @type {(desk: Desk, match: Match) => Child} */
const voiding = (desk, match) =>
  match.void_reason === null &&
  match.status !== "cancelled" &&
  action(desk, "moderate", "Void", () => ({
    title: "Void this match",
    about: isOver(match)
      ? "Its result leaves stats, ratings and leaderboards. This cannot be undone."
      : "It is cancelled, with no result. This cannot be undone.",
    fields: [reason("Reason, which its players can read")],
    danger: true,
    async act({ reason }) {
      await desk.client.request("POST", path`/v1/matches/${match.id}/void`, { body: { reason } });
      return "Voided.";
    },
  }));

/** @type {Page} */
export async function matchPage(desk, { id, signal }) {
  const match = await desk.client.match(id);
  const { tournament, options, metadata } = match;
  return [
    heading(gameName(desk, match.game), voiding(desk, match)),
    panel(
      "Match",
      facts({
        Players: seated(match),
        Outcome: outcome(match),
        "Voided because": theirs(match.void_reason),
        League: match.league,
        Tournament: tournament && link("tournaments", tournament.id, `Round ${tournament.round}`),
        Created: when(match.created_at),
        Ended: when(match.finished_at),
        Id: code(match.id),
      }),
      folded("Options and metadata", json({ options, metadata })),
    ),
    isOver(match)
      ? [
          panel("Replay", pending(replay(desk, match, signal))),
          panel("Record", pending(desk.client.get(path`/v1/matches/${id}/proof`).then(verdict))),
        ]
      : aside("Hands and the record are shown once the match is over."),
  ];
}
