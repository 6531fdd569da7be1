/** The player's friends, requests and blocks, and the link by which others add them. */

/** @import { Page } from "../parts.js" */

import { sleep } from "../../../clients/js/waiting.js";
import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/language.js";
import { markRequests } from "../navigation.js";
import { panel, share } from "../parts.js";
import { person, tieButtons, ties } from "./people.js";

// No stream tells of requests, or of who is online.
const REFRESH_MS = 10_000;

/** @type {Page} */
export async function friendsPage({ client, me }, _, signal) {
  const lists = html("div", { tabindex: -1 });
  const { line, next } = tieButtons(client, load);
  let [shown, asked] = ["", 0];

  async function load() {
    const turn = ++asked;
    const all = await ties(client);
    // A button that is replaced under a finger loses the tap.
    if (turn !== asked || shown === JSON.stringify(all)) return;
    shown = JSON.stringify(all);
    const [received, friends, sent, blocked] = ["received", "friend", "sent", "blocked"].map(
      (status) => all.filter((tie) => tie.status === status).map((tie) => person(tie, next(tie))),
    );
    const nobody = tr("Nobody yet. Send your link, or add someone after a match.");
    markRequests(received.length > 0);
    fill(
      lists,
      received.length > 0 && panel(tr("Requests"), received),
      panel(tr("Your friends"), friends.length ? friends : html("p", {}, nobody)),
      sent.length > 0 && panel(tr("Waiting for an answer"), sent),
      blocked.length > 0 && panel(tr("Blocked players"), blocked),
    );
  }

  async function keepFresh() {
    for (await sleep(REFRESH_MS, signal); !signal.aborted; await sleep(REFRESH_MS, signal)) {
      // If it fails, the next will do.
      if (!document.hidden) await load().catch(() => {});
    }
  }

  await load();
  keepFresh();
  const adding = panel(
    tr("Add friend"),
    html("p", {}, tr("Whoever opens this link asks to be your friend.")),
    share(tr("Your link"), `friend/${me.id}`),
  );
  return html("div", { class: "narrow" }, html("h1", {}, tr("Friends")), line, lists, adding);
}

/**
 * Someone's link. It asks to be their friend.
 * @type {Page}
 */
export async function befriendPage({ client, me }, id, signal) {
  if (id !== me.id) await client.addFriend(id);
  if (!signal.aborted) location.replace(id === me.id ? "#/friends" : `#/player/${id}`);
  return null;
}
