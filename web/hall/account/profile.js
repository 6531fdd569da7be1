/** The player's name, ranked record and past matches. */

/** @import { Stats } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { showMore } from "../more.js";
import { field, gameName, matchLink, panel, reporter, row, table } from "../parts.js";

/** @type {Page} */
export async function profilePage(hall) {
  const { client, me } = hall;
  const { line, attempt } = reporter();
  const title = html("h1", {}, me.name);
  const name = html("input", { value: me.name, required: "", maxlength: 64 });
  const onsubmit = attempt(async () => {
    hall.greet((await client.rename(name.value)).name);
    title.textContent = me.name;
  });
  const form = html(
    "form",
    { class: "inline", onsubmit },
    field(tr("Your name"), name),
    html("button", {}, tr("Save")),
  );

  const past = html("div", { class: "shelf wide" });
  const listing = showMore(
    past,
    (cursor) => client.matches({ status: "finished", limit: 12, cursor }),
    (match) => matchLink(hall, match),
  );

  /** @param {Stats} one */
  const standing = ({ game, played, won, rating, best }) =>
    row([gameName(hall, game), played, rating === null ? "–" : won, rating ?? best ?? "–"]);
  const [stats, more] = await Promise.all([client.stats(), listing]);
  const record = stats.length
    ? table(
        [
          term("record", "Game"),
          term("record", "Played"),
          term("record", "Won"),
          tr("Rating or best"),
        ],
        stats.map(standing),
      )
    : html("p", {}, tr("Play a ranked match to get a rating."));

  const note = html("p", {}, html("small", {}, tr("You are a guest, known only to this browser.")));
  return [
    title,
    html(
      "div",
      { class: "columns" },
      panel(tr("Name"), form, note, line),
      panel(tr("Ranked play"), record),
    ),
    html("h2", {}, tr("Finished matches")),
    past.childElementCount ? past : html("p", {}, tr("None yet.")),
    more,
  ];
}
