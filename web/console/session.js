/** The session's token. It lasts as long as the tab, and no other site can make a browser send it. */

/** @import { NewStaffSession, StaffSession } from "../../clients/js/api.js" */

import { Parlour } from "../../clients/js/parlour.js";

const NAME = "parlour-console";
export const CURRENT = "/v1/staff/sessions/current";

export const token = () => sessionStorage.getItem(NAME);

export const forget = () => sessionStorage.removeItem(NAME);

/** Replaces any session that this tab has. @param {NewStaffSession} body */
export async function signIn(body) {
  // Trying again would spend a code or a link twice, or sit out a lockout in silence.
  const settings = { url: location.origin, language: "en", retries: 0 };
  /** @type {StaffSession} */
  const session = await new Parlour(settings).request("POST", "/v1/staff/sessions", { body });
  const credential = token();
  sessionStorage.setItem(NAME, session.token);
  // The old one may have ended already.
  if (credential)
    await new Parlour({ ...settings, credential }).request("DELETE", CURRENT).catch(() => {});
}
