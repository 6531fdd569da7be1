/** The emotes to choose from, and the switch that mutes other people's. */

/** @import { Emotes } from "./emotes.js" */
/** @import { Sitting } from "./sitting.js" */

import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { tr } from "../kit/language.js";

/** @type {(sitting: Sitting, emotes: Emotes) => Promise<void>} */
export async function switchPicker(sitting, emotes) {
  const { client, element, match } = sitting;
  const { opener } = emotes;
  const close = () => {
    element.querySelector(".picker")?.remove();
    set(opener, { "aria-expanded": false }).focus();
  };
  if (element.querySelector(".picker")) return close();
  const [all, me] = await Promise.all([client.emotes(), client.me()]);
  // A second tap may have opened it meanwhile.
  if (element.querySelector(".picker")) return;
  const choices = all.map(({ id, symbol, text }) => {
    const send = () => {
      close();
      client.emote(match.id, id).then(
        (sent) => emotes.show(sent),
        (error) => sitting.complain(error),
      );
    };
    return button(`${symbol} ${text}`, send, { "aria-label": text });
  });
  const onchange = () =>
    client.updateMe({ emotes_muted: mute.checked }).catch((error) => {
      mute.checked = !mute.checked;
      sitting.complain(error);
    });
  const mute = html("input", { type: "checkbox", checked: me.emotes_muted, onchange });
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close();
  opener.after(
    html(
      "div",
      { class: "picker", role: "group", "aria-label": tr("Emotes"), onkeydown },
      choices,
      html("label", {}, mute, tr("Mute other players")),
    ),
  );
  set(opener, { "aria-expanded": true });
  choices[0].focus();
}
