/** The player's own part: entering, leaving, coming back, and the way to their match. */

/** @import { Entrant, Person, Tournament } from "../../../clients/js/api.js" */
/** @import { Child } from "../../kit/dom.js" */
/** @import { Venue } from "./view.js" */

import { isOver } from "../../frame/words.js";
import { button } from "../../kit/controls.js";
import { html } from "../../kit/dom.js";
import { term, tr } from "../../kit/language.js";
import { guardTaps } from "../../kit/taps.js";
import { field, reporter, select } from "../parts.js";
import { matchIn } from "./next.js";
import { redrawing } from "./paging.js";
import { sideName, statusName } from "./words.js";

/** Why a newcomer would be refused, if they would. @param {Tournament} tournament */
function barred({ entry, status, format, round, rounds, entrants, max_entrants }) {
  const late = format === "knockout" || (format === "swiss" && round > (rounds ?? 0) / 2);
  if (status === "running" && late) return tr("Entries have closed.");
  if (entry !== "open") return tr("This tournament is by invitation.");
  return entrants >= max_entrants && tr("The tournament is full.");
}

/** @param {Tournament} tournament @param {Entrant} you */
function standing({ status, format }, you) {
  if (status === "finished" && you.status !== "waiting" && you.status !== "disqualified") {
    return tr("Your final place: {rank}", { rank: you.rank });
  }
  if (you.status !== "active") return statusName(you);
  if (status === "scheduled") {
    return you.partner
      ? tr("{names} have entered.", { names: sideName(you) })
      : tr("You have entered.");
  }
  return format === "arena"
    ? tr("Stay here: you will be paired as soon as you can be.")
    : tr("Stay here: you will be taken to your next match.");
}

/** @param {Venue} venue @param {Person[]} friends @param {() => Promise<unknown>} refresh */
export function entry({ client, news, shown, open }, friends, refresh) {
  const { id } = shown();
  const { line, attempt } = reporter();
  const words = html("p", { role: "status" });
  const controls = html("div", { class: "ways", tabindex: -1 });
  const [say, offer] = [redrawing(words), redrawing(controls)];
  // One button takes the place of another, which a double tap must not press.
  const taps = guardTaps(controls);
  const partner = select([["", tr("Any partner")]]);
  partner.append(...friends.map(({ id, name }) => html("option", { value: id }, name)));
  let leaving = false;

  /** @type {(text: string, work: () => Promise<unknown>, look?: string) => HTMLElement} */
  function does(text, work, look) {
    const press = attempt(async () => {
      taps.acted();
      leaving = false;
      await work().finally(refresh);
    });
    return button(text, press, { class: look, "data-key": look ?? "leave" });
  }

  const enter = () => client.enterTournament(id, { partner: partner.value || null });
  const leave = () => client.leaveTournament(id);
  const confirm = (/** @type {boolean} */ sure) => () => {
    taps.acted();
    leaving = sure;
    show();
  };

  /** @param {string} text */
  const entering = (text) => [
    shown().pairs && field(term("tournament", "Partner"), partner),
    shown().pairs && html("small", {}, tr("A friend must enter too, and choose you.")),
    does(text, enter, "primary"),
  ];

  /** @param {Tournament} tournament @returns {Child} */
  function choices(tournament) {
    const { you, status, format } = tournament;
    const withdraw = term("tournament", "Withdraw");
    if (isOver(tournament)) return null;
    if (!you) return !barred(tournament) && entering(term("tournament", "Enter"));
    if (you.status === "waiting") return [entering(tr("Change partner")), does(withdraw, leave)];
    if (you.status !== "active") {
      const may = format !== "knockout" && you.status !== "disqualified";
      return may && does(tr("Rejoin"), () => client.enterTournament(id), "primary");
    }
    if (status === "running" && format === "arena") return does(tr("Take a break"), leave);
    if (status === "scheduled" || format === "swiss") return does(withdraw, leave);
    // There is no way back into a knock-out.
    if (!leaving) return button(withdraw, confirm(true), { "data-key": "leave" });
    return [
      does(tr("Yes, withdraw for good"), leave, "danger"),
      button(tr("Keep playing"), confirm(false), { "data-key": "leave" }),
    ];
  }

  function show() {
    const tournament = shown();
    const { you, status } = tournament;
    const match = matchIn(news, id)?.id;
    const mine = you && status !== "cancelled" && standing(tournament, you);
    const told = match
      ? tr("Your match has begun.")
      : mine || (!isOver(tournament) && barred(tournament));
    say(told, () => told);
    offer([match, status, you?.status, barred(tournament), leaving], () => [
      match && button(tr("Go to the match"), () => open(match), { class: "primary" }),
      choices(tournament),
    ]);
  }

  return { element: html("div", {}, words, controls, line), show };
}
