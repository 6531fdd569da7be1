/** Giving a player coins or items, and taking them back. */

/** @import { Profile } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Values } from "./desk.js" */

import { ParlourError, randomId } from "../../clients/js/parlour.js";
import { path } from "./client.js";
import { action } from "./dialogs.js";
import { beside, number, reason, tick } from "./forms.js";
import { figure, theirs } from "./parts.js";
import { itemChoice } from "./store.js";

/** @type {(desk: Desk, player: Profile) => Child[]} */
export function ledgerActions(desk, player) {
  // The server acts once on a reference. This one lasts until the page, and so the ledger, is drawn again.
  const reference = `console-${randomId()}`;
  const fields = async () => [
    beside(await itemChoice(desk), number("Quantity", "quantity", { required: true, max: 1e9 })),
    reason("Reason, which the player can read"),
  ];

  /** @type {(kind: string, values: Values, more?: object) => Promise<any>} */
  async function send(kind, { item, quantity, reason }, more) {
    const body = { item, quantity: Number(quantity), note: reason, reference, ...more };
    try {
      return await desk.client.request("POST", path`/v1/players/${player.id}/${kind}`, { body });
    } catch (error) {
      if (!(error instanceof ParlourError) || error.code !== "reference_used") throw error;
      throw new Error("An earlier try went through. Reload the page, and check the ledger.");
    }
  }

  return [
    action(desk, "store", "Grant", async () => ({
      title: "Grant",
      about: ["Gives coins or items to ", theirs(player.name), "."],
      fields: await fields(),
      async act(values) {
        await send("grants", values);
        return `Granted ${figure(Number(values.quantity))} × ${values.item}.`;
      },
    })),
    action(desk, "store", "Refund", async () => ({
      title: "Refund",
      about: [
        "Takes coins or items back from ",
        theirs(player.name),
        ", when your app has returned their money. To give coins back, grant them.",
      ],
      fields: [...(await fields()), tick("If they hold less, take what there is", "up_to")],
      danger: true,
      async act(values) {
        const { taken } = await send("debits", values, { up_to: "up_to" in values });
        return `Took back ${figure(taken)} × ${values.item}.`;
      },
    })),
  ];
}
