/** The player's coins and boosters. */

/** @import { Frontend } from "../../clients/js/frontend.js" */

export class Wallet {
  /** @type {Record<string, number>} */
  #items = {};
  /** @type {Map<string, number | null>} */
  #prices = new Map();
  #client;

  /** @param {Frontend} client */
  constructor(client) {
    this.#client = client;
  }

  async load() {
    const [inventory, store] = await Promise.all([this.#client.inventory(), this.#client.store()]);
    this.#items = inventory.items;
    this.#prices = new Map(store.map(({ item, price }) => [item, price]));
  }

  get loaded() {
    return this.#prices.size > 0;
  }

  /** @param {string} item */
  stock(item) {
    return { count: this.#items[item] ?? 0, price: this.#prices.get(item) ?? null };
  }

  /** @param {string} item */
  async buy(item) {
    this.#items = (await this.#client.buy(item)).items;
  }

  /** @param {string} item One that the server has just taken for a move. */
  spent(item) {
    this.#items[item] -= 1;
  }
}
