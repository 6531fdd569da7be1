/** Today's challenges. */

/** @import { Page } from "../parts.js" */

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { emblem } from "../emblems.js";
import { gameName, reporter } from "../parts.js";
import { outcome, playButton, runOf, streaks } from "./run.js";

/** @type {Page} */
export async function dailiesPage(hall, _, signal) {
  const { line, attempt } = reporter();
  const cards = (await hall.client.dailies()).map(async (daily) => {
    const run = await runOf(hall, daily);
    const name = gameName(hall, daily.game);
    const play = playButton(hall, daily, run, attempt, signal);
    const link = { class: "button", href: `#/daily/${daily.league}` };
    return html(
      "div",
      { class: "match daily", role: "group", "aria-label": name },
      emblem(daily.game),
      html("b", {}, name),
      html("span", {}, run && !play && outcome(run)),
      html("small", {}, streaks(daily)),
      html(
        "div",
        { class: "row" },
        play,
        html("a", link, play ? tr("Today's board") : tr("Share your result")),
      ),
    );
  });
  line.classList.add("pinned");
  return [
    html("h1", {}, tr("Today's challenges")),
    html(
      "p",
      {},
      cards.length ? tr("The same puzzle for everyone, and one go a day.") : tr("None yet."),
    ),
    line,
    html("div", { class: "shelf wide" }, await Promise.all(cards)),
  ];
}
