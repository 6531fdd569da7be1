/** Trivia: press an option, or its letter. */

/** @import { Board } from "../contract.js" */
/** @import { Outcome, Question } from "./questions.js" */

import { fill, html } from "../../kit/dom.js";
import { sheets, stats } from "./parts.js";
import { Quiz } from "./questions.js";

/**
 * @typedef {{score: number, answered: number, total: number, streak: number,
 *   question: Question | null, last: Outcome | null}} View
 * @typedef {{type: "answer", choice: number}} Move
 * @typedef {{type: "answer"} & Outcome} Event
 */

/** @type {Board<View, Move, Event>} */
export default {
  styles: sheets("questions"),

  mount(root, table) {
    const figures = html("div");
    const quiz = new Quiz(root, table);
    root.append(html("div", { class: "column" }, figures, quiz.element, quiz.recap));

    return {
      draw({ view, legal }) {
        const { question, answered, total, streak, score } = view;
        const number = `${answered + (question ? 1 : 0)} of ${total}`;
        fill(figures, stats({ Question: number, Streak: streak, Score: score }));
        quiz.ask(question, question?.category ?? "", legal);
        quiz.recall(view.last, answered);
      },

      animate: (event, before, after) =>
        event.type === "answer" && quiz.mark(before.view.question, event, after.view.answered),

      prompt: () => "Choose an answer.",
    };
  },
};
