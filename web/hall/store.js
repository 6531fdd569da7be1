/** Boosters, and the coins that buy them. */

/** @import { StoreItem } from "../../clients/js/api.js" */
/** @import { Page } from "./parts.js" */

import { spell } from "../frame/words.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { emblem } from "./emblems.js";
import { reporter } from "./parts.js";

/** @type {Page} */
export async function storePage({ client, games }) {
  const [items, inventory] = await Promise.all([client.store(), client.inventory()]);
  const { line, attempt } = reporter();
  const purse = html("b", { role: "status" });
  const shelf = html("div", { class: "shelf wide" });

  /** @param {Record<string, number>} held */
  function show(held) {
    purse.textContent = `You have ${held.coins ?? 0} coins.`;
    fill(
      shelf,
      items.map((item) => offer(item, held[item.item] ?? 0)),
    );
  }

  /** @param {StoreItem} offered @param {number} count */
  function offer({ item, price, games: [game] }, count) {
    const buy = attempt(async () => show((await client.buy(item)).items));
    return html(
      "div",
      { class: "match item", role: "group", "aria-label": spell(item) },
      emblem(game),
      html("b", {}, spell(item)),
      html("span", {}, `You have ${count}`),
      html("small", {}, html("a", { href: `#/game/${game}` }, games.get(game)?.name)),
      price === null
        ? button("Not for sale", null)
        : button(`Buy for ${price}`, buy, { "data-key": item }),
    );
  }

  show(inventory.items);
  const about = html("p", {}, purse, " Boosters work in casual games, never in ranked ones.");
  return [html("h1", {}, "Store"), about, shelf, line];
}
