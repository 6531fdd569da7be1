/** Who meets whom at one table, how it stands, and the way to its matches. */

/** @import { Pairing } from "../../../clients/js/api.js" */
/** @import { Venue } from "./view.js" */

import { button } from "../../kit/controls.js";
import { html } from "../../kit/dom.js";
import { listed, term, tr } from "../../kit/language.js";
import { figure } from "./words.js";

/** @param {Venue} venue @param {Pairing} pairing */
export function tie(venue, pairing) {
  const { players, names, points, advancing, bye, status } = pairing;
  const { pairs, format } = venue.shown();
  // Partners sit opposite one another.
  const count = pairs ? players.length / 2 : players.length;
  const sides = players.slice(0, count).map((id, side) => {
    const name = listed(names.filter((_, seat) => seat % count === side));
    venue.names.set(id, name);
    const through = format === "knockout" && advancing.includes(id);
    const scored = !bye && (status === "finished" || points.some(Boolean));
    const tick =
      through && html("span", { role: "img", "aria-label": term("tie", "Winner") }, " ✓");
    return html(
      "p",
      { class: through && "through" },
      html("span", {}, name, tick),
      scored && html("b", {}, figure(points[side])),
    );
  });
  const note = [
    pairing.third_place && tr("For third place"),
    bye && tr("Bye"),
    status === "pending" && tr("Starting…"),
  ];
  return html(
    "li",
    { class: ["tie", players.includes(venue.me) && "mine"] },
    html(
      "div",
      {},
      note.map((one) => one && html("small", {}, one)),
      sides,
    ),
    html("div", { class: "games" }, games(venue, pairing)),
  );
}

/** @param {Venue} venue @param {Pairing} pairing */
function games({ me, open }, { match_ids: ids, players, names, status }) {
  return ids.map((id, index) => {
    const live = status === "playing" && index === ids.length - 1;
    const enter = players.includes(me) ? term("hall", "Play") : term("tie", "Watch");
    const past = ids.length > 1 ? tr("Game {n}", { n: index + 1 }) : term("tie", "Review");
    const text = live ? enter : past;
    const named = { "aria-label": `${text}: ${listed(names)}`, "data-key": id };
    return button(text, () => open(id), { ...named, class: live && "primary" });
  });
}
