/** What players can buy, and for how much. */

/** @import { StoreItem, StoreItemPage } from "../../clients/js/api.js" */
/** @import { Desk, Page, Values } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { choice, input, number, numeric, optionalReason, slug } from "./forms.js";
import { code, counted, gameName, heading, panel, theirs } from "./parts.js";
import { table } from "./tables.js";

/** @param {Desk} desk */
export async function itemChoice({ client }) {
  /** @type {StoreItemPage} */
  const { data } = await client.get("/v1/store");
  return choice("Item", "item", [["coins"], ...data.map(({ item, name }) => [item, name ?? item])]);
}

/** @param {number | null} [value] */
const priceField = (value) =>
  number("Price in coins (empty for not on sale)", "price", { min: 0, max: 1e9, value });

/** @type {Page} */
export async function storePage(desk) {
  /** @type {StoreItemPage} */
  const { data } = await desk.client.get("/v1/store");
  /** @param {Values} values */
  async function save({ item, name, price, reason }) {
    await desk.client.request("PUT", path`/v1/store/${item}`, {
      body: { name, price: numeric(price) ?? null },
      reason,
    });
    return price ? `${item} costs ${counted(Number(price), "coin")}.` : `${item} is not on sale.`;
  }
  /** @param {StoreItem} one */
  const setPrice = ({ item, price }) =>
    action(desk, "store", "Set price", () => ({
      title: `Price of ${item}`,
      verb: "Save",
      fields: [priceField(price), optionalReason()],
      act: (values) => save({ ...values, item }),
    }));
  const add = action(desk, "store", "New item", () => ({
    title: "New item",
    verb: "Create",
    about: "An item of your app's own, such as a theme. Parlour sells it, and counts who holds it.",
    fields: [
      slug("Id", "item"),
      input("Name", "name", { required: true, maxlength: 64 }),
      priceField(),
    ],
    act(values) {
      if (data.some(({ item }) => item === values.item))
        throw new Error("There is already an item with this id.");
      return save(values);
    },
  }));
  const items = table(
    {
      Item: (one) => [code(one.item), " ", theirs(one.name)],
      "Used in": (one) => one.games.map((id) => gameName(desk, id)).join(", ") || "Your app",
      Price: (one) => (one.price === null ? "Not on sale" : counted(one.price, "coin")),
      Actions: desk.may("store") && setPrice,
    },
    data,
  );
  return [heading("Store", add), panel("Items", items)];
}
