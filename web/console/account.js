/** One's own password, second factor and theme. */

/** @import { AccountChange, TotpSecret } from "../../clients/js/api.js" */
/** @import { Page, Values } from "./desk.js" */

import { applyTheme } from "../hall/settings.js";
import { html } from "../kit/dom.js";
import { prefer, preference } from "../kit/storage.js";
import { action } from "./dialogs.js";
import { choice, oneTimeCode, password, watched } from "./forms.js";
import { buttons, facts, heading, panel, secret, theirs, when } from "./parts.js";
import { CODE } from "./sign-in.js";

const THEMES = [
  ["auto", "As the device"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** @type {Page} */
export async function accountPage(desk) {
  const { client, staff } = desk;
  const proof = () => [
    password("Current password", "password"),
    staff.totp && oneTimeCode(CODE, "code"),
  ];

  /** @type {(values: Values, change: Partial<AccountChange>, news: string) => Promise<null>} */
  async function save({ password, code }, change, news) {
    await client.request("PUT", "/v1/staff/account", {
      body: { password, code, ...change },
      retries: 0,
    });
    desk.restart(`${news} Your other sessions have ended.`);
    return null;
  }

  const fresh = { autocomplete: "new-password", minlength: 12 };
  const changePassword = action(desk, "read", "Change password", () => ({
    title: "Change password",
    about: "Choose 12 characters or more.",
    fields: [
      proof(),
      password("New password", "new_password", fresh),
      password("New password again", "again", fresh),
    ],
    act(values) {
      if (values.new_password !== values.again) throw new Error("The two passwords differ.");
      return save(values, { new_password: values.new_password }, "Your password is changed.");
    },
  }));

  const turnOn = action(desk, "read", "Turn on codes", async () => {
    /** @type {TotpSecret} */
    const drawn = await client.get("/v1/staff/account/totp-secret");
    return {
      title: "Turn on codes",
      about: "Put this secret into an authenticator app, and give the code that it shows.",
      fields: [
        secret("Secret", drawn.secret),
        html("a", { href: drawn.uri }, drawn.uri),
        oneTimeCode(CODE, "totp_code"),
        proof(),
      ],
      act: (values) =>
        save(values, { totp_secret: drawn.secret, totp_code: values.totp_code }, "Codes are on."),
    };
  });

  const turnOff = action(desk, "read", "Turn off codes", () => ({
    title: "Turn off codes",
    about: "Your password alone will then sign you in.",
    fields: [proof()],
    danger: true,
    act: (values) => save(values, { totp_secret: "" }, "Codes are off."),
  }));

  const theme = watched(choice("Theme", "theme", THEMES, preference("theme")), (chosen) => {
    prefer("theme", chosen);
    applyTheme();
  });
  return [
    heading("Account"),
    panel(
      "Signing in",
      facts({
        Email: theirs(staff.email),
        Role: staff.role,
        "Authenticator codes (TOTP)": staff.totp ? "On" : "Off",
        "This session ends": when(staff.expires_at),
      }),
      buttons(changePassword, staff.totp ? turnOff : turnOn),
    ),
    panel("This browser", html("div", { class: "filters" }, theme)),
  ];
}
