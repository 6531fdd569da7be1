"""Trivia: a run of multiple-choice questions, in which a streak of right answers earns more."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Input,
    Seat,
    Types,
)
from parlour_rules.games.content import PackName, sample, unfit_pack
from parlour_rules.games.quiz import ANSWERS, Answer, Asked, ScriptedQuestion, ask
from parlour_rules.games.solo import ONE_SEAT, Solo
from parlour_rules.packs import Difficulty, QuestionPack

POINTS, BONUS, MOST_BONUSES = 100, 20, 8
MOST_QUESTIONS = 50


class Options(Input, frozen=True):
    pack: PackName = None
    count: Annotated[int, Meta(ge=1, le=MOST_QUESTIONS, description="The number of questions.")] = (
        10
    )
    category: Annotated[
        Annotated[str, Meta(min_length=1, max_length=100)] | None,
        Meta(description="Asks only from this category of the pack; null for any."),
    ] = None
    difficulty: Annotated[
        Difficulty | None, Meta(description="Asks only at this difficulty; null for any.")
    ] = None


class Setup(Input, frozen=True):
    questions: Annotated[
        Annotated[tuple[ScriptedQuestion, ...], Meta(max_length=MOST_QUESTIONS)] | None,
        Meta(description="The whole run, whatever `count` is. Nothing is shuffled."),
    ] = None


class Last(Struct, frozen=True):
    choice: int
    answer: int
    correct: bool
    points: int


class State(Struct, frozen=True):
    # The questions after this one: each from the setup, or an index in the pack.
    coming: tuple[Asked | int, ...]
    question: Asked | None = None
    answered: int = 0
    streak: int = 0
    score: int = 0
    last: Last | None = None


class Shown(Struct, frozen=True):
    text: str
    options: tuple[str, ...]
    category: str | None


class View(Struct, frozen=True):
    score: int
    answered: int
    total: int
    streak: int
    question: Shown | None
    last: Last | None


class Answered(Event, frozen=True, tag="answer"):
    """The option chosen and the right one, with the question's `note`, if it has one."""

    choice: int
    answer: int
    correct: bool
    points: int
    streak: int
    note: str | None


class Trivia(Solo[Options, State, Answer]):
    facts = Facts(
        id="trivia",
        name="Trivia",
        family="word",
        summary="Answer multiple-choice questions, and keep a streak going for a bonus.",
        rules="""
            A run is ten questions from a [pack](../packs.md), none of them twice. Each has four
            options, numbered 0 to 3, and you must pick one to go on. `last` then tells you the
            right one, and the next question is already in the view.

            - The first right answer of a streak is worth 100, and each that follows 20 more than
              the one before, until the ninth and all after it are worth 260. Ten out of ten
              makes 1880.
            - A wrong answer is worth 0, and the streak starts again.
            - Taking your time costs nothing.
            - The run is over when every question has been answered (`completed`).

            A match cannot be created if too few of the pack's questions fit `category` and
            `difficulty`. The built-in questions are model-written and model-checked; no person
            has checked them. Anyone can read them in Parlour's source, so upload your own if there
            are prizes.
            """,
        seats=ONE_SEAT,
        pack="questions",
        bots=False,
        hints=False,
        quickest_move_ms=500,
    )
    types = Types(options=Options, setup=Setup, state=State, move=Answer, view=View, event=Answered)
    pack: QuestionPack

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        if setup is not None and setup.questions is not None:
            return self.ask_next(State(tuple(one.asked() for one in setup.questions)), chance), []
        count = self.options.count
        pile = self.pack.pile(self.options.category, self.options.difficulty)
        if len(pile) < count:
            raise unfit_pack(f"The run needs {count} questions, and only {len(pile)} here fit.")
        return self.ask_next(State(tuple(sample(pile, count, chance))), chance), []

    def ask_next(self, state: State, chance: Chance) -> State:
        first = state.coming[0] if state.coming else None
        question = ask(self.pack, first, chance) if isinstance(first, int) else first
        return replace(state, question=question, coming=state.coming[1:])

    def ending(self, state: State) -> str | None:
        return None if state.question else "completed"

    def legal_moves(self, state: State, seat: Seat) -> list[Answer]:
        return ANSWERS

    def apply(self, state: State, seat: Seat, move: Answer, chance: Chance) -> tuple[State, Events]:
        question = state.question
        assert question is not None
        correct = move.choice == question.answer
        streak = state.streak + 1 if correct else 0
        points = POINTS + BONUS * min(streak - 1, MOST_BONUSES) if correct else 0
        last = Last(move.choice, question.answer, correct, points)
        after = State(state.coming, None, state.answered + 1, streak, state.score + points, last)
        told = Answered(seat, move.choice, question.answer, correct, points, streak, question.note)
        return self.ask_next(after, chance), [told]

    def view(self, state: State, seat: Seat | None) -> View:
        asked = state.question
        shown = Shown(asked.text, asked.options, asked.category) if asked else None
        total = state.answered + bool(asked) + len(state.coming)
        return View(state.score, state.answered, total, state.streak, shown, state.last)

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        coming = tuple(chance.below(self.pack.count) for _ in state.coming)
        question = state.question.redealt(chance) if state.question else None
        return replace(state, coming=coming, question=question)


GAME = Trivia
