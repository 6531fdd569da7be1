/** Challenges, and what becomes of them, over whichever page is open. */

/** @import { Match } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Hall } from "./parts.js" */

import { isPlaying, ownStatus } from "../frame/words.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { listed, tr } from "../kit/language.js";
import { gameName, openMatch, reporter } from "./parts.js";

/** @type {(match?: Match) => boolean} */
const invitesMe = (match) => match !== undefined && ownStatus(match) === "invited";

/** @param {Hall} hall */
export function notices(hall) {
  const { client, news } = hall;
  const tray = html("aside", { class: "notices", "aria-live": "polite" });
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  /** @type {Map<string, string>} The match that each rematch follows. */
  const follows = new Map();
  // A match's own page says all of this, and offers its rematch.
  const onScreen = (/** @type {string} */ id) =>
    [id, follows.get(id)].some((one) => location.hash === `#/match/${one}`);

  /** @param {string} id */
  function drop(id) {
    if (shown.get(id)?.contains(document.activeElement)) document.querySelector("main")?.focus();
    shown.get(id)?.remove();
    shown.delete(id);
  }

  /** @type {(match: Match, words: string, ...actions: Child[]) => void} */
  function post({ id, game, mode }, words, ...actions) {
    if (onScreen(id)) return drop(id);
    const name = gameName(hall, game);
    const title = html("b", {}, name, mode === "ranked" && ` · ${tr("Ranked")}`);
    const notice = shown.get(id) ?? tray.appendChild(html("div", { class: "panel", tabindex: -1 }));
    const close = button("×", () => drop(id), { "aria-label": tr("Close") });
    fill(notice, html("p", {}, title, words), close, ...actions);
    shown.set(id, notice);
  }

  /** @type {(match: Match, name: string) => void} */
  function invite(match, name) {
    const { line, attempt } = reporter();
    const accept = attempt(async () => {
      await client.accept(match.id);
      openMatch(match.id);
    });
    const decline = attempt(() => client.leave(match.id));
    const answers = [
      button(tr("Accept"), accept, { class: "primary" }),
      button(tr("Decline"), decline),
    ];
    const words = name ? tr("{name} challenges you.", { name }) : tr("You are invited");
    post(match, words, html("div", { class: "row" }, answers, line));
  }

  /** @type {(match: Match, words: string) => void} */
  function offer(match, words) {
    const link = { class: "button primary", href: `#/match/${match.id}` };
    post(match, words, html("div", { class: "row" }, html("a", link, tr("Go to the match"))));
  }

  /** @type {(match: Match, before?: Match) => void} */
  function hear(match, before) {
    const { id, status, cancel_reason: reason } = match;
    const others = (/** @type {string} */ having) =>
      listed(
        match.seats.flatMap(({ player, status }, seat) =>
          player && seat !== match.you && status === having ? [player.name] : [],
        ),
      );
    if (match.tournament) {
      if (!isPlaying(match)) drop(id);
      else if (!before) offer(match, tr("Your tournament match has begun."));
    } else if (status === "waiting" && invitesMe(match)) {
      if (!invitesMe(before)) invite(match, others("joined"));
    } else if (before?.status !== "waiting") {
      // Nothing was awaited.
    } else if (status === "active" && !invitesMe(before)) {
      offer(match, tr("Your match has begun."));
    } else if (reason === "declined") {
      const name = others("left");
      post(match, name ? tr("{name} declined.", { name }) : tr("You declined."));
    } else if (reason === "expired") {
      post(match, tr("The invitation has expired."));
    } else if (status === "cancelled" && invitesMe(before)) {
      post(match, tr("The invitation was withdrawn."));
    } else {
      drop(id);
    }
  }

  const tidy = () => [...shown.keys()].filter(onScreen).forEach(drop);
  addEventListener("hashchange", tidy);
  addEventListener("parlour-open", tidy);
  news.on((match, before) => {
    if (!match) return;
    if (match.rematch_id) follows.set(match.rematch_id, match.id);
    hear(match, before);
    tidy();
  });
  return tray;
}
