/** What a moderator can do to a player. */

/** @import { PlayerChange, Profile, ResultsVoided, VoidResults } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Question } from "./dialogs.js" */

import { fill, html } from "../kit/dom.js";
import { path } from "./client.js";
import { action, ask } from "./dialogs.js";
import { beside, choice, input, instant, reason, tick, watched } from "./forms.js";
import { aside, counted, link, theirs } from "./parts.js";

/** @typedef {(desk: Desk, player: Profile) => Question | Promise<Question>} Measure */

const DAY_MS = 86_400_000;
const LENGTHS = [
  ["1", "In a day"],
  ["7", "In a week"],
  ["30", "In 30 days"],
  ["date", "On a date"],
  ["", "Never"],
];

/** @type {(desk: Desk, player: Profile, body: PlayerChange, reason?: string) => Promise<Profile>} */
const change = ({ client }, { id }, body, reason) =>
  client.request("PATCH", path`/v1/players/${id}`, { body, reason });

/** @type {Measure} */
const rename = (desk, player) => ({
  title: "Rename",
  fields: [
    input("New name", "name", { required: true, value: player.name }),
    tick("Lock the name, so that the player cannot change it", "locked", player.name_locked),
    reason(),
  ],
  async act({ name, locked, reason }) {
    await change(desk, player, { name, name_locked: Boolean(locked) }, reason);
    return "Renamed.";
  },
});

/** @type {Measure} */
function ban(desk, player) {
  const date = html("div");
  const ends = watched(choice("Ends", "days", LENGTHS, "7"), (days) =>
    fill(
      date,
      days === "date" &&
        input("Date and time", "banned_until", { type: "datetime-local", required: true }),
    ),
  );
  return {
    title: "Ban",
    about: [theirs(player.name), " is shut out at once, and hidden from leaderboards."],
    fields: [reason("Reason, which the player can read"), ends, date],
    danger: true,
    async act({ reason, days, banned_until }) {
      const end =
        instant(banned_until) ??
        (days && new Date(Date.now() + Number(days) * DAY_MS).toISOString());
      await change(desk, player, { banned: true, ban_reason: reason, banned_until: end });
      return "Banned.";
    },
  };
}

/** @type {Measure} */
const liftBan = (desk, player) => ({
  title: "Lift ban",
  fields: [reason()],
  act: ({ reason }) =>
    change(desk, player, { banned: false }, reason).then(() => "The ban is lifted."),
});

/** @type {Measure} */
async function voidResults(desk, player) {
  const leagues = await desk.client.leagues();
  /** @type {(body: VoidResults) => Promise<ResultsVoided>} */
  const send = (body) =>
    desk.client.request("POST", path`/v1/players/${player.id}/void-results`, { body });
  return {
    title: "Void all results",
    verb: "Preview",
    about: [
      "Withdraws the ranked and tournament results of ",
      theirs(player.name),
      ", and gives opponents their points back.",
    ],
    fields: [
      reason("Reason, which everyone in those matches can read"),
      beside(
        choice("League", "league", [["", "All"], ...leagues.map(({ id }) => [id])]),
        input("Since (optional)", "since", { type: "datetime-local" }),
      ),
    ],
    async act({ reason, league, since }) {
      const asked = { reason, league, since: instant(since) };
      const { count, match_ids } = await send({ ...asked, dry_run: true });
      if (count === 0) throw new Error("There are no such results to void.");
      ask(desk, {
        title: `Void ${counted(count, "result")}`,
        about: "Nothing has changed yet. This cannot be undone.",
        fields: [
          html(
            "ul",
            { class: "ids" },
            match_ids.map((id) => html("li", {}, link("matches", id))),
          ),
          count > match_ids.length && aside(`These are the newest ${match_ids.length}.`),
        ],
        danger: true,
        async act() {
          const { count, done } = await send(asked);
          return `${done ? "Voided" : "Voiding, in the background,"} ${counted(count, "result")}.`;
        },
      });
      return null;
    },
  };
}

/** @type {Measure} */
const exportData = ({ client }, player) => ({
  title: "Export",
  about: ["Saves all that is held about ", theirs(player.name), " as a file of JSON lines."],
  fields: [reason()],
  async act({ reason }) {
    /** @type {string} */
    const lines = await client.request("GET", path`/v1/players/${player.id}/export`, { reason });
    if (!/^\{"type": ?"end".*\}\s*$/.test(lines.slice(lines.trimEnd().lastIndexOf("\n") + 1))) {
      throw new Error("The export was cut short. Try again.");
    }
    const href = URL.createObjectURL(new Blob([lines], { type: "application/x-ndjson" }));
    html("a", { href, download: `${player.id}.jsonl` }).click();
    URL.revokeObjectURL(href);
    return "Exported.";
  },
});

/** @type {Measure} */
const erase = ({ client }, player) => ({
  title: "Erase",
  about: [
    "The name, friends, items, ratings and reports of ",
    theirs(player.name),
    " go for good, and they resign any live match.",
  ],
  fields: [reason(), input("Type ERASE to confirm", "sure", { required: true, pattern: "ERASE" })],
  danger: true,
  async act({ reason }) {
    await client.request("DELETE", path`/v1/players/${player.id}`, { reason });
    history.replaceState(null, "", "#/players");
    return "Erased.";
  },
});

/** @type {(desk: Desk, player: Profile) => Child[]} */
export function moderation(desk, player) {
  const measures = {
    Rename: rename,
    ...(player.banned ? { "Lift ban": liftBan } : { Ban: ban }),
    "Void all results": voidResults,
    Export: exportData,
    Erase: erase,
  };
  return Object.entries(measures).map(([label, measure]) =>
    action(desk, "moderate", label, () => measure(desk, player)),
  );
}
