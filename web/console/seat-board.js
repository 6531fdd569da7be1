/** A game's own board, as one seat saw it, on which nothing can be played. */

/** @import { Match, MatchStep } from "../../clients/js/api.js" */
/** @import { Story } from "../frame/story.js" */

import { Stage } from "../frame/stage.js";
import { seatNames } from "../frame/words.js";
import { fill, html } from "../kit/dom.js";
import { json, theirs } from "./parts.js";

/**
 * @param {Element} parent It must be in the document, or the board's styles never load.
 * @param {Match} match
 * @param {number | null} you Null for a spectator.
 * @param {Story} story
 * @param {AbortSignal} signal
 */
export async function seatBoard(parent, match, you, story, signal) {
  const names = seatNames(match);
  const stage = new Stage(story);
  const caption = html("figcaption");
  const plain = html("div");
  const name = you === null ? "A spectator" : names[you];
  const element = html("figure", { "aria-label": `${name}'s view` }, caption, stage.element, plain);
  parent.append(element);
  const board = await stage.load(match.game);
  const refuse = async () => false;
  if (board) {
    stage.mount(board, {
      game: match.game,
      you,
      names,
      options: match.options,
      ranked: match.mode === "ranked",
      signal,
      play: refuse,
      spend: refuse,
      validate: async () => null,
      stock: () => ({ count: 0, price: null }),
      recall() {},
      remember() {},
      say() {},
      skip() {},
    });
  }
  return {
    element,
    /** @param {MatchStep} step */
    async show({ version, to_act, result, views, view: watched }) {
      const view = you === null ? watched : views[you];
      if (!board) fill(plain, json(view));
      await stage.show(
        { ...match, version, to_act, result, view },
        { animated: false, live: false },
      );
      const look =
        you !== null && stage.position ? stage.drawing?.seat?.(stage.position, you) : undefined;
      const note = look?.note ?? (you === null ? null : (view?.scores?.[you] ?? view?.score));
      const due = you !== null && to_act.includes(you);
      fill(caption, theirs(name), (note || note === 0) && ` · ${note}`, due && " · to play");
    },
  };
}
