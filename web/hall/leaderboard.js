/** A league's best players, and where this one stands. */

/** @import { GameSummary, LeaderboardRow } from "../../clients/js/api.js" */
/** @import { Hall } from "./parts.js" */

import { sentence } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { later, term, tr } from "../kit/language.js";
import { field, panel, row, select, table } from "./parts.js";

const TOP = 10;
/** @type {Record<string, string>} */
const METRICS = { rating: later("Rating"), wins: later("Wins"), best: later("Best score") };

/** @param {Hall} hall @param {GameSummary} game @param {string} [daily] A daily league of it. */
export function leaderboard({ client, me }, { id, seats }, daily) {
  const league = daily ?? id;
  const rows = html("div");
  const period = select([
    ["all", tr("All time")],
    ["month", tr("This month")],
    ["week", tr("This week")],
    ["day", tr("Today")],
  ]);
  const among = select([
    ["", tr("Everyone")],
    ["friends", tr("Friends")],
  ]);
  const metrics = select(Object.entries(METRICS).map(([metric, text]) => [metric, tr(text)]));
  /** @type {string | undefined} The league's own, until the player chooses. */
  let metric;
  let asked = 0;

  const mine = (/** @type {LeaderboardRow} */ one) => one.player.id === me.id;

  /** @param {LeaderboardRow} one */
  function line(one) {
    const { id, name } = one.player;
    const who = mine(one) ? name : html("a", { href: `#/player/${id}` }, name);
    return row([one.rank, who, one.value], mine(one));
  }

  /** @param {number} turn */
  async function standings(turn) {
    const query = { period: period.value, among: among.value || null, metric };
    const { data, next, metric: used } = await client.leaderboard(league, { ...query, limit: TOP });
    if (turn === asked) metrics.value = used;
    // A league that goes by best score is usually solo, and then has no other metric.
    by.hidden = seats.max === 1 || (!metric && used === "best");
    if (data.length === 0) {
      return html(
        "p",
        {},
        daily ? tr("None yet.") : tr("Nobody yet. Play ranked, and be the first."),
      );
    }
    if (next && !data.some(mine)) {
      const near = await client.leaderboard(league, { ...query, limit: 3, around: me.id });
      data.push(...near.data.filter(mine));
    }
    const headings = [term("leaderboard", "Rank"), tr("Player"), tr(METRICS[used] ?? used)];
    return table(headings, data.map(line));
  }

  async function load() {
    const turn = ++asked;
    const content = await standings(turn).catch((error) => html("p", {}, sentence(error)));
    if (turn === asked) fill(rows, content);
  }

  const by = field(tr("Ranked by"), metrics);
  by.hidden = true;
  // Among friends, a week gives everyone a chance.
  if (daily) period.value = "day";
  else among.addEventListener("change", () => (period.value = among.value ? "week" : "all"));
  metrics.addEventListener("change", () => (metric = metrics.value));
  const choices = [field(tr("Among"), among), field(tr("Period"), period), by];
  load();
  return panel(tr("Leaderboard"), html("div", { class: "fields", onchange: load }, choices), rows);
}
