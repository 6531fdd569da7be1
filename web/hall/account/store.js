/** Boosters and the app's own items, and the coins that buy them. */

/** @import { StoreItem } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { button } from "../../kit/controls.js";
import { fill, html } from "../../kit/dom.js";
import { plural, term, tr } from "../../kit/language.js";
import { guardTaps } from "../../kit/taps.js";
import { emblem } from "../emblems.js";
import { reporter } from "../parts.js";
import { described } from "./items.js";

/** @type {Page} */
export async function storePage({ client, games }) {
  const [items, inventory] = await Promise.all([client.store(), client.inventory()]);
  const { line, attempt } = reporter();
  const purse = html("b", { role: "status" });
  const shelf = html("div", { class: "shelf wide" });
  const taps = guardTaps(shelf);

  /** @param {Record<string, number>} held */
  function show(held) {
    purse.textContent = plural(held.coins ?? 0, "You have {n} coin.", "You have {n} coins.");
    fill(
      shelf,
      items.map((item) => offer(item, held[item.item] ?? 0)),
    );
  }

  /** @param {StoreItem} offered @param {number} count */
  function offer(offered, count) {
    const { item, price } = offered;
    const [game] = offered.games;
    const [name, effect] = described(offered);
    const buy = attempt(async () => {
      taps.acted();
      show((await client.buy(item)).items);
    });
    return html(
      "div",
      { class: "match item", role: "group", "aria-label": name },
      game ? emblem(game) : html("img", { class: "emblem", src: "/web/icon.svg", alt: "" }),
      html("b", {}, name),
      html("span", {}, effect),
      html(
        "small",
        {},
        game && [html("a", { href: `#/game/${game}` }, games.get(game)?.name), " · "],
        tr("You have {count}", { count }),
      ),
      price === null
        ? button(tr("Not for sale"), null)
        : button(tr("Buy for {price}", { price }), buy, { "data-key": item }),
    );
  }

  show(inventory.items);
  const about = html(
    "p",
    {},
    purse,
    " ",
    tr("Boosters work in casual games, never in ranked ones."),
    " ",
    html("a", { href: "#/ledger" }, tr("Your history")),
  );
  return [html("h1", {}, term("hall", "Store")), about, shelf, line];
}
