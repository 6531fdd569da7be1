/** What the pages about other players share. */

/** @import { Block, Friend, Person } from "../../../clients/js/api.js" */
/** @import { Frontend } from "../../../clients/js/frontend.js" */
/** @import { Child } from "../../kit/dom.js" */

import { button } from "../../kit/controls.js";
import { html } from "../../kit/dom.js";
import { language, later, tr } from "../../kit/language.js";
import { reporter } from "../parts.js";

/**
 * What a player is to this one. `status` is a friend's, `blocked` or `none`.
 * @typedef {{player: Person, status: string, online?: boolean}} Tie
 */

/** @type {Record<string, string>} */
const STATUSES = {
  received: later("Wants to be your friend"),
  sent: later("Request sent"),
  blocked: later("Blocked"),
};

/**
 * Friends, requests and blocks. Those who are online come first, and then it goes by name.
 * @type {(client: Frontend) => Promise<Tie[]>}
 */
export async function ties(client) {
  const all = async (/** @type {string} */ path) => {
    const rows = [];
    for await (const row of client.every(path, { limit: 200 })) rows.push(row);
    return rows;
  };
  /** @type {[Friend[], Block[]]} */
  const [friends, blocks] = await Promise.all([all("/v1/me/friends"), all("/v1/me/blocks")]);
  const blocked = blocks.map(({ player }) => ({ player, status: "blocked", online: false }));
  const { compare } = new Intl.Collator(language);
  return [...friends, ...blocked].sort(
    (one, other) => +other.online - +one.online || compare(one.player.name, other.player.name),
  );
}

/** @type {(known: Tie[], player: Person) => Tie} */
export const tieTo = (known, player) =>
  known.find((one) => one.player.id === player.id) ?? { player, status: "none" };

/**
 * A player is told another's name only where they meet: in a list, a match or a leaderboard.
 * @type {(client: Frontend, id: string) => Promise<Tie>}
 */
export async function findTie(client, id) {
  const theirs = (/** @type {{player: Person | null}} */ one) => one.player?.id === id;
  const known = (await ties(client)).find(theirs);
  if (known) return known;
  const [stats, { data }] = await Promise.all([
    client.stats(id),
    client.matches({ opponent: id, limit: 1 }),
  ]);
  let player = data[0]?.seats.find(theirs)?.player;
  for (const { league } of stats) {
    player ??= (await client.leaderboard(league, { players: id })).data[0]?.player;
  }
  return { player: player ?? { id, name: tr("Player") }, status: "none" };
}

/** @param {Tie} tie */
export function standing({ status, online }) {
  if (status !== "friend") return html("small", {}, STATUSES[status] && tr(STATUSES[status]));
  return html("small", { class: online && "online" }, online ? tr("Online") : tr("Offline"));
}

/** @type {(tie: Tie, ...actions: Child[]) => HTMLElement} */
export function person(tie, ...actions) {
  const { id, name } = tie.player;
  const link = html("a", { href: `#/player/${id}`, "data-key": id }, name);
  return html(
    "div",
    { class: "person", role: "group", "aria-label": name },
    html("p", {}, link, standing(tie)),
    html("div", { class: "row" }, ...actions),
  );
}

/**
 * Buttons that change a tie, and the `line` where a refusal is told.
 * @param {Frontend} client
 * @param {() => Promise<unknown>} refresh Shows the change.
 */
export function tieButtons(client, refresh) {
  const { line, attempt } = reporter();
  /** @type {(text: string, id: string, call: "addFriend" | "removeFriend" | "block" | "unblock", look?: string) => HTMLElement} */
  const does = (text, id, call, look) => {
    const press = attempt(() => client[call](id).then(refresh));
    return button(text, press, { class: look, "data-key": `${call} ${id}` });
  };
  /** The next step, from where the two stand. @param {Tie} tie */
  const next = ({ player: { id }, status }) => {
    if (status === "none") return [does(tr("Add friend"), id, "addFriend", "primary")];
    if (status === "sent") return [does(tr("Cancel"), id, "removeFriend")];
    if (status === "blocked") return [does(tr("Unblock"), id, "unblock")];
    if (status === "received") {
      return [
        does(tr("Accept"), id, "addFriend", "primary"),
        does(tr("Decline"), id, "removeFriend"),
      ];
    }
    const link = { class: "button primary", href: `#/challenge/${id}`, "data-key": `play ${id}` };
    return [html("a", link, tr("Challenge"))];
  };
  /** @param {Tie} tie */
  const parting = ({ player: { id }, status }) => [
    status === "friend" && does(tr("Remove friend"), id, "removeFriend"),
    status !== "blocked" && does(tr("Block"), id, "block"),
  ];
  return { line, next, parting };
}
