/** One of today's challenges: the player's result to share, and today's board. */

/** @import { Daily, Match } from "../../../clients/js/api.js" */
/** @import { Page } from "../parts.js" */

import { button } from "../../kit/controls.js";
import { html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { emblem } from "../emblems.js";
import { leaderboard } from "../leaderboard.js";
import { streak } from "../on.js";
import { copier, dated, field, linkTo, panel, reporter } from "../parts.js";
import { outcome, playButton, runOf, streaks } from "./run.js";

/** @type {Page} */
export async function dailyPage(hall, league, signal) {
  const daily = (await hall.client.dailies()).find((one) => one.league === league);
  const game = daily && hall.games.get(daily.game);
  if (!game) throw new Error(tr("That could not be found. Check the link."));
  const run = await runOf(hall, daily);
  const { line, attempt } = reporter();
  const play = playButton(hall, daily, run, attempt, signal);
  const title = [emblem(game.id), html("h1", {}, game.name), html("p", {}, streaks(daily))];
  return html(
    "div",
    { class: "narrow" },
    html("section", { class: "title" }, title),
    panel(
      tr("Today"),
      run && !play ? result(game.name, daily, run) : html("div", { class: "ways" }, play),
      line,
      html("p", {}, html("small", {}, tr("The next challenge:"), dated(daily.ends_at))),
      html("a", { href: "#/dailies" }, tr("Today's challenges")),
    ),
    leaderboard(hall, game, league),
  );
}

/** @type {(name: string, daily: Daily, run: Match) => HTMLElement} */
function result(name, daily, run) {
  const lines = [`${name} · ${daily.day}`, outcome(run), daily.streak && streak(daily.streak)];
  const text = [...lines.filter(Boolean), linkTo(`daily/${daily.league}`)].join("\n");
  const box = html("textarea", { readonly: "", rows: 6 }, text);
  // Closing the device's sheet is a rejection too.
  const send = () => navigator.share({ text }).catch(() => {});
  return html(
    "div",
    { class: "ways" },
    field(tr("Your result"), box),
    "share" in navigator && button(tr("Share"), send, { class: "primary" }),
    copier(box),
    html("a", { class: "button", href: `#/match/${run.id}` }, tr("See your run")),
  );
}
