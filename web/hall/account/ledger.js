/** Every change to what the player holds, newest first. */

/** @import { LedgerEntry } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { html } from "../../kit/dom.js";
import { later, tr } from "../../kit/language.js";
import { showMore } from "../more.js";
import { dated, row, table } from "../parts.js";
import { described } from "./items.js";

/** @type {Record<string, string>} */
const REASONS = {
  grant: later("Received"),
  debit: later("Taken back"),
  purchase: later("Purchase"),
  move: later("Used in a match"),
  prize: later("Prize"),
};

/** @type {Page} */
export async function ledgerPage({ client }) {
  const items = new Map((await client.store()).map((one) => [one.item, described(one)[0]]));
  items.set("coins", tr("Coins"));
  const lines = table([tr("Item"), tr("Change"), tr("Reason")], []);

  /** @param {LedgerEntry} entry */
  const shown = ({ item, change, reason, note, at }) =>
    row([
      items.get(item) ?? item,
      change < 0 ? `−${-change}` : `+${change}`,
      [note ?? tr(REASONS[reason] ?? reason), html("small", {}, dated(at))],
    ]);
  const [body] = lines.tBodies;
  const more = await showMore(body, (cursor) => client.ledger({ limit: 30, cursor }), shown);
  return html(
    "div",
    { class: "narrow" },
    html("h1", {}, tr("Your history")),
    html("div", { class: "panel" }, body.rows.length ? lines : tr("None yet.")),
    more,
  );
}
