/** Who may use this app's console. */

/** @import { Member, MemberPage } from "../../clients/js/api.js" */
/** @import { Page } from "./desk.js" */

import { path } from "./client.js";
import { action } from "./dialogs.js";
import { choice, input, optionalReason } from "./forms.js";
import { aside, badge, buttons, heading, panel, secret, theirs, when } from "./parts.js";
import { removal } from "./removal.js";
import { table } from "./tables.js";

const ROLES = [
  ["viewer", "Viewer: sees, and changes nothing"],
  ["support", "Support: also grants, refunds and prices"],
  ["moderator", "Moderator: also bans, voids and erases"],
  ["admin", "Admin: everything"],
];

/** @type {Page} */
export async function staffPage(desk) {
  const { client, staff } = desk;
  /** @type {MemberPage} */
  const { data } = await client.get("/v1/staff");
  const invite = action(desk, "manage", "Invite", () => ({
    title: "Invite",
    about: "Parlour sends no email. You get a link to pass on.",
    fields: [
      input("Email", "email", { type: "email", required: true }),
      choice("Role", "role", ROLES),
    ],
    async act(body) {
      const { link, link_expires_at } = await client.request("POST", "/v1/staff", { body });
      return [
        secret("Their link, shown only now", link && location.origin + link),
        aside("It works once, until ", when(link_expires_at), "."),
      ];
    },
  }));
  /** @param {Member} member */
  const changeRole = ({ id, email, role }) =>
    action(desk, "manage", "Change role", () => ({
      title: "Change role",
      about:
        id === staff.id
          ? "This is you. With a lesser role, you cannot change it back."
          : theirs(email),
      fields: [choice("Role", "role", ROLES, role), optionalReason()],
      async act({ role, reason }) {
        await client.request("PATCH", path`/v1/staff/${id}`, { body: { role }, reason });
        if (id === staff.id) history.replaceState(null, "", "#/");
        desk.restart([theirs(email), ` is now ${role}.`]);
        return null;
      },
    }));
  const members = table(
    {
      Email: (one) => [
        theirs(one.email),
        " ",
        one.id === staff.id && badge("you"),
        !one.joined && badge("invited"),
      ],
      Role: (one) => one.role,
      Added: (one) => when(one.created_at),
      Actions: (one) =>
        buttons(
          changeRole(one),
          removal(
            desk,
            "manage",
            path`/v1/staff/${one.id}`,
            one.email,
            "loses their role, and is signed out at once.",
          ),
        ),
    },
    data,
  );
  return [heading("Staff", invite), panel("Members", members)];
}
