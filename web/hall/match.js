/** A match: `<parlour-game>`, with the rules to hand and links to share. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Page } from "./parts.js" */

import { isDue, isOver, isWithheld, ownStatus, sentence } from "../frame/words.js";
import { fill, html, set } from "../kit/dom.js";
import { loadWords, tr } from "../kit/language.js";
import { ParlourGame } from "../parlour-game.js";
import { entitle, gameName, howToPlay, openMatch, share } from "./parts.js";

/** @type {Page} */
export async function joinPage({ client }, code, signal) {
  const match = await client.join(code);
  if (!signal.aborted) location.replace(`#/match/${match.id}`);
  return null;
}

/** @type {Page} */
export async function matchPage(hall, id, signal) {
  const { client } = hall;
  const title = html("h1", {}, tr("Loading…"));
  const invitation = html("div");
  const onward = html("div", { class: "row onward" });
  const extras = html("div");
  const people = html("div");
  const company = set(fold(tr("Players"), people), { hidden: true, ontoggle: showPeople });
  let seated = "";

  async function showPeople() {
    const match = game.state;
    if (!company.open || !match) return;
    const loading = Promise.all([import("./people/opponents.js"), loadWords("people")]);
    const shown = loading.then(([{ opponents }]) => opponents(hall, match));
    fill(people, await shown.catch((error) => html("p", { role: "alert" }, sentence(error))));
  }

  /** @param {Match} match */
  function showCompany(match) {
    const others = match.seats.filter(({ player }) => player && player.id !== hall.me.id);
    company.hidden = others.length === 0;
    const now = [match.id, isOver(match), ...others.map(({ player }) => player?.id)].join();
    if (now === seated || company.hidden) return;
    seated = now;
    if (company.open) showPeople();
    // The end of a match is when one thinks of adding a friend.
    else company.open = Boolean(match.result) && match.you !== null;
  }

  /** @param {Match} match */
  function showOnward(match) {
    const { tournament, league, you } = match;
    if (tournament && (isOver(match) || ownStatus(match) === "left")) {
      if (onward.firstChild) return;
      fill(onward, backTo(tournament));
      // If this fails to load, a notice still offers the next match.
      import("./tournaments/next.js").then(
        ({ takeOnward }) => takeOnward(hall.news, tournament.id, openMatch, signal),
        () => {},
      );
    } else {
      const link = { class: "button primary", href: `#/daily/${league}` };
      fill(onward, you !== null && isWithheld(match) && html("a", link, tr("Share your result")));
    }
  }

  /** @param {CustomEvent<{match: Match, game: {how_to_play: string}}>} event */
  function opened({ detail: { match, game } }) {
    const name = gameName(hall, match.game);
    // A rematch takes the place of the match before it.
    history.replaceState(null, "", `#/match/${match.id}`);
    hall.news.opened.add(match.id);
    const tag = match.you === null ? tr("Watching") : match.mode === "ranked" && tr("Ranked");
    fill(
      title,
      html("a", { href: `#/game/${match.game}` }, name),
      " ",
      tag && html("small", {}, tag),
    );
    fill(
      extras,
      match.tournament && html("p", { class: "back" }, backTo(match.tournament)),
      fold(tr("How to play"), howToPlay(game)),
      match.spectators &&
        fold(tr("Let others watch"), share(tr("Link for watching"), `match/${match.id}`)),
    );
  }

  /** @param {CustomEvent<{match: Match}>} event */
  function changed({ detail: { match } }) {
    entitle(gameName(hall, match.game), isDue(match));
    showCompany(match);
    showOnward(match);
    const code = match.status === "waiting" && match.join_code;
    if (!code) return fill(invitation);
    const words = html("p", {}, tr("Send this link, or the code {code}.", { code }));
    fill(
      invitation,
      html("div", { class: "panel" }, words, share(tr("Invite link"), `join/${code}`)),
    );
  }

  const game = new ParlourGame();
  game.client = client;
  set(game, {
    match: id,
    "take-keys": "",
    sound: "",
    "onparlour-open": opened,
    "onparlour-change": changed,
  });
  return [title, invitation, onward, game, html("div", { class: "extras" }, company, extras)];
}

/** @param {{id: string}} tournament */
function backTo({ id }) {
  return html("a", { class: "button", href: `#/tournament/${id}` }, tr("Back to the tournament"));
}

/** @param {string} summary @param {HTMLElement} content */
function fold(summary, content) {
  return html("details", { class: "panel" }, html("summary", {}, summary), content);
}
