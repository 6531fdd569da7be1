/** Tells the app's staff about a player. */

/** @import { Frontend } from "../../../clients/js/frontend.js" */

import { button } from "../../kit/controls.js";
import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { field, reporter } from "../parts.js";

/**
 * A button, and the place where it opens its form.
 * @param {Frontend} client
 * @param {{player: string, match?: string}} about
 */
export function reporting(client, about) {
  const { line, attempt } = reporter();
  const reason = html("input", { required: "", maxlength: 500 });
  const thanks = html("p", { role: "status" });
  const open = (/** @type {boolean} */ opened) => {
    form.hidden = !opened;
    set(opener, { "aria-expanded": opened });
    (opened ? reason : opener).focus();
  };
  const onsubmit = attempt(async () => {
    await client.report({ ...about, reason: reason.value.trim() });
    form.reset();
    open(false);
    fill(thanks, tr("Thank you. Your report has been sent."));
  });
  const form = html(
    "form",
    { class: "inline", hidden: true, onsubmit },
    field(tr("What happened?"), reason),
    html("button", {}, tr("Send")),
  );
  const opener = button(tr("Report"), () => open(Boolean(form.hidden)), { "aria-expanded": false });
  return { opener, place: html("div", { class: "report" }, form, line, thanks) };
}
