/** The player's name, ranked record and past matches. */

/** @import { Stats } from "../../clients/js/api.js" */
/** @import { Page } from "./parts.js" */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { field, matchLink, panel, reporter, row, table } from "./parts.js";

/** @type {Page} */
export async function profilePage(hall) {
  const { client, me, games } = hall;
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
    field("Your name", name),
    html("button", {}, "Save"),
  );

  const past = html("div", { class: "shelf wide" });
  /** @type {string | null | undefined} */
  let cursor;
  const addPage = async () => {
    const page = await client.matches({ status: "finished", limit: 12, cursor });
    past.append(...page.data.map((match) => matchLink(hall, match)));
    cursor = page.next;
    more.hidden = !cursor;
  };
  const more = button("Show more", attempt(addPage));

  /** @param {Stats} one */
  const standing = ({ game, played, won, rating, best }) =>
    row([
      games.get(game)?.name ?? game,
      played,
      rating === null ? "–" : won,
      rating ?? best ?? "–",
    ]);
  const [stats] = await Promise.all([client.stats(), addPage()]);
  const record = stats.length
    ? table(["Game", "Played", "Won", "Rating or best"], stats.map(standing))
    : html("p", {}, "Play a ranked match to get a rating.");

  const note = html("p", {}, html("small", {}, "You are a guest, known only to this browser."));
  return [
    title,
    html(
      "div",
      { class: "columns" },
      panel("Name", form, note, line),
      panel("Ranked play", record),
    ),
    html("h2", {}, "Finished matches"),
    past.childElementCount ? past : html("p", {}, "None yet."),
    html("p", {}, more),
  ];
}
