/** What each place wins. */

/** @import { Prize } from "../../../clients/js/api.js" */
/** @import { Frontend } from "../../../clients/js/frontend.js" */

import { html } from "../../kit/dom.js";
import { listed, loadWords, term, tr } from "../../kit/language.js";
import { coinCount } from "../../kit/words.js";
import { panel, row, table } from "../parts.js";

const SHOWN = 5;

/** @param {Frontend} client */
async function itemNames(client) {
  const [{ described }, items] = await Promise.all([
    import("../account/items.js"),
    client.store(),
    loadWords("account"),
  ]);
  return new Map(items.map((one) => [one.item, described(one)[0]]));
}

/** @param {Frontend} client @param {Prize[]} prizes */
export async function prizeList(client, prizes) {
  if (prizes.length === 0) return null;
  const names = prizes.some(({ item }) => item !== "coins") ? await itemNames(client) : null;
  const named = (/** @type {Prize} */ { item, quantity }) =>
    item === "coins" ? coinCount(quantity) : `${quantity} × ${names?.get(item) ?? item}`;
  const ranks = [...new Set(prizes.map(({ rank }) => rank))].sort((one, other) => one - other);
  const rows = ranks.map((rank) =>
    row([rank, listed(prizes.filter((one) => one.rank === rank).map(named))]),
  );
  const headings = [term("leaderboard", "Rank"), tr("Prize")];
  const rest = rows.splice(SHOWN);
  return panel(
    tr("Prizes"),
    table(headings, rows),
    rest.length > 0 &&
      html("details", {}, html("summary", {}, tr("Show more")), table(headings, rest)),
    html("p", {}, html("small", {}, tr("Those who tie share the prizes of their places."))),
  );
}
