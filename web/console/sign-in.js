/** The ways in: a password, a one-time link, or another app's session. */

/** @import { NewStaffSession } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk, Values } from "./desk.js" */

import { ParlourError } from "../../clients/js/parlour.js";
import { fill, html } from "../kit/dom.js";
import { ask } from "./dialogs.js";
import { choice, form, input, oneTimeCode, password } from "./forms.js";
import { aside } from "./parts.js";
import { signIn } from "./session.js";

export const CODE = "Code from your authenticator";

/**
 * The field for a code appears once the server has asked for one.
 * @param {string} title
 * @param {Child[]} fields
 * @param {(values: Values) => NewStaffSession} asked
 * @param {() => void} entered
 */
function door(title, fields, asked, entered) {
  const second = html("div");
  /** @param {Values} values */
  async function submit(values) {
    try {
      await signIn({ ...asked(values), code: values.code });
      entered();
    } catch (error) {
      const wanted = error instanceof ParlourError && error.code === "code_required";
      if (!wanted || values.code) throw error;
      fill(second, oneTimeCode(CODE, "code"));
      second.querySelector("input")?.focus();
    }
  }
  const all = html("div", { class: "stack" }, ...fields, second);
  return html("div", { class: "panel door" }, html("h1", {}, title), form(title, all, submit));
}

/** @param {() => void} entered */
export function signInPage(entered) {
  const fields = [
    input("Email", "email", { inputmode: "email", required: true, autocomplete: "username" }),
    password("Password", "password"),
  ];
  return door(
    "Sign in",
    fields,
    ({ email, password }) => ({ email: email.trim(), password }),
    entered,
  );
}

/** @type {(invitation: string, entered: () => void) => Child} */
export function joinPage(invitation, entered) {
  const fields = [
    aside(
      "If you are new here, choose a password of 12 characters or more. If you already have an account on this server, give its password.",
    ),
    password("Password", "password", { autocomplete: "new-password" }),
    password("Password again", "again", { autocomplete: "new-password" }),
  ];
  /** @param {Values} values */
  const asked = ({ password, again }) => {
    if (password !== again) throw new Error("The two passwords differ.");
    return { invitation, password };
  };
  return door("Join", fields, asked, entered);
}

/** @param {Desk} desk */
export function switchApp(desk) {
  const { apps, app, email, totp } = desk.staff;
  const others = apps.filter(({ id }) => id !== app.id);
  ask(desk, {
    title: "Switch app",
    about: "A session is for one app, so this signs you in again.",
    fields: [
      choice(
        "App",
        "app",
        others.map(({ id, name, role }) => [id, `${name} (${role})`]),
      ),
      password("Password", "password"),
      totp && oneTimeCode(CODE, "code"),
    ],
    async act({ app, password, code }) {
      await signIn({ email, password, code, app });
      history.replaceState(null, "", "#/");
      desk.restart();
      return null;
    },
  });
}
