/** The button that takes a key, a webhook or a member of staff away. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Desk } from "./desk.js" */

import { action } from "./dialogs.js";
import { optionalReason } from "./forms.js";
import { theirs } from "./parts.js";

/** @type {(desk: Desk, scope: string, route: string, name: string, effect: string) => Child} */
export const removal = (desk, scope, route, name, effect) =>
  action(desk, scope, "Remove", () => ({
    title: "Remove",
    about: [theirs(name), ` ${effect}`],
    fields: [optionalReason()],
    danger: true,
    async act({ reason }) {
      await desk.client.request("DELETE", route, { reason });
      return [theirs(name), " is removed."];
    },
  }));
