/** A league's best players, and where this one stands. */

/** @import { Hall } from "./parts.js" */

import { sentence, spell } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { field, panel, row, select, table } from "./parts.js";

const TOP = 10;

/** @param {Hall} hall @param {string} league */
export function leaderboard({ client, me }, league) {
  const rows = html("div");
  const period = select([
    ["all", "All time"],
    ["month", "This month"],
    ["week", "This week"],
    ["day", "Today"],
  ]);

  /** @param {string} period */
  async function standings(period) {
    const { data, next, metric } = await client.leaderboard(league, { period, limit: TOP });
    if (data.length === 0) return html("p", {}, "Nobody yet. Play ranked, and be the first.");
    const mine = (/** @type {typeof data[0]} */ one) => one.player.id === me.id;
    if (next && !data.some(mine)) {
      const near = await client.leaderboard(league, { period, limit: 3, around: me.id });
      data.push(...near.data.filter(mine));
    }
    const lines = data.map((one) => row([one.rank, one.player.name, one.value], mine(one)));
    return table(["Rank", "Player", spell(metric)], lines);
  }

  async function load() {
    const asked = period.value;
    const content = await standings(asked).catch((error) => html("p", {}, sentence(error)));
    if (asked === period.value) fill(rows, content);
  }

  period.addEventListener("change", load);
  load();
  return panel("Leaderboard", html("div", { class: "fields" }, field("Period", period)), rows);
}
