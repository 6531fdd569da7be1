/** Steps through a match that is over, with every seat's hand. */

/** @import { Match, MatchStep } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Desk } from "./desk.js" */

import { Story } from "../frame/story.js";
import { seatNames } from "../frame/words.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { path } from "./client.js";
import { choice, watched } from "./forms.js";
import { aside, explain, folded, json, theirs } from "./parts.js";
import { seatBoard } from "./seat-board.js";

const PAGE = 20;

/**
 * Gives the step at a version, fetching only the page that holds it.
 * @type {(desk: Desk, match: Match) => (version: number) => Promise<MatchStep | undefined>}
 */
function stepsOf({ client }, { id }) {
  /** @type {Map<number, MatchStep[]>} */
  const pages = new Map();
  return async (version) => {
    const after = Math.floor((version - 1) / PAGE) * PAGE;
    if (!pages.has(after)) {
      pages.set(
        after,
        (await client.get(path`/v1/matches/${id}/steps`, { after, limit: PAGE })).data,
      );
    }
    return pages.get(after)?.find((step) => step.version === version);
  };
}

/** @param {MatchStep} step */
const hidesSomething = ({ views }) => new Set(views.map((view) => JSON.stringify(view))).size > 1;

/** @type {(desk: Desk, match: Match, signal: AbortSignal) => Promise<Child>} */
export async function replay(desk, match, signal) {
  if (!match.view) return aside("Play never began.");
  const stepAt = stepsOf(desk, match);
  const story = new Story(null);
  await Promise.all([stepAt(1), story.load(desk.client.withWords(), match)]);
  // The versions before play began have no board.
  let first = 1;
  while (first < match.version && !(await stepAt(first))?.view) first++;
  const opening = await stepAt(first);

  const slider = html("input", {
    type: "range",
    min: first,
    max: match.version,
    value: first,
    "aria-label": "Step",
    oninput: () => go(0),
  });
  const count = html("output");
  const told = html("p", { class: "told", "aria-live": "polite" });
  const events = html("div");
  const boards = html("div", { class: "boards" });
  /** @type {Map<number | null, Awaited<ReturnType<typeof seatBoard>>>} */
  const made = new Map();
  /** @type {(number | null)[]} */
  let seats = [];
  let drawing = Promise.resolve();

  /** @param {number} version */
  async function draw(version) {
    // A drag along the slider fetches only where it has got to.
    if (version !== slider.valueAsNumber || signal.aborted) return;
    const step = await stepAt(version);
    if (!step) throw new Error("This step is no longer stored.");
    const missing = seats.filter((seat) => !made.has(seat));
    await Promise.all(
      missing.map(async (seat) =>
        made.set(seat, await seatBoard(boards, match, seat, story, signal)),
      ),
    );
    for (const [seat, board] of made) {
      board.element.hidden = !seats.includes(seat);
      if (!board.element.hidden) await board.show(step);
    }
    const sentences = story
      .upTo(version)
      .filter((event) => event.version === version)
      .map((event) => event.sentence ?? "");
    const at = new Date(step.at).toLocaleTimeString("en-GB");
    fill(told, `${at} `, theirs(sentences.join(" ")));
    fill(events, json(step.events));
    count.value = `${version - first} / ${match.version - first}`;
  }

  /** @param {number} by */
  function go(by) {
    slider.valueAsNumber += by;
    const version = slider.valueAsNumber;
    drawing = drawing.then(() => draw(version)).catch((error) => fill(told, explain(error)));
  }

  const names = seatNames(match);
  const views = [
    ["all", "Every seat"],
    ...names.map((name, seat) => [`${seat}`, name]),
    ["none", "A spectator"],
  ];
  const seenBy = watched(
    choice("Seen by", "seat", views, opening && hidesSomething(opening) ? "all" : "0"),
    (chosen) => {
      seats = chosen === "all" ? [...names.keys()] : [chosen === "none" ? null : Number(chosen)];
      go(0);
    },
  );
  const controls = html(
    "div",
    { class: "steps" },
    button("‹", () => go(-1), { "aria-label": "Step back" }),
    slider,
    button("›", () => go(1), { "aria-label": "Step forward" }),
    count,
  );
  return [
    html("div", { class: "filters" }, seenBy, controls),
    told,
    boards,
    folded("This step's events, private ones included", events),
  ];
}
