"""Table quiz: draw a card for the subject, then stake points on an easy or a hard question."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Game,
    IllegalMove,
    Input,
    InvalidSetup,
    Move,
    Result,
    Seat,
    Seats,
    Turn,
    Types,
)
from parlour_rules.games.content import PackName, unfit_pack
from parlour_rules.games.deck import Deck
from parlour_rules.games.party.phases import Step, check_phase
from parlour_rules.games.playing_cards import DECK
from parlour_rules.games.quiz import ANSWERS, Answer, Asked, ScriptedQuestion, ask
from parlour_rules.games.seats import next_turn, put
from parlour_rules.packs import QuestionPack

Phase = Literal["draw", "choose", "answer"]
Subject = Literal["food", "drink", "manners", "general"]
Level = Literal["easy", "hard"]
Points = Literal[1, 3]

SUBJECTS: tuple[Subject, ...] = get_args(Subject)
BY_SUIT = dict(zip("SHDC", SUBJECTS, strict=True))
LEVELS: dict[Points, Level] = {1: "easy", 3: "hard"}
JOKER = "JK"
CARDS = (*DECK.cards, JOKER, JOKER)
MOST_TURNS = 2 * len(CARDS)


class Options(Input, frozen=True):
    pack: PackName = None
    decks: Annotated[Literal[1, 2], Meta(description="The decks of 54 cards in play.")] = 1
    rounds: Annotated[
        Annotated[int, Meta(ge=1, le=len(CARDS))] | None,
        Meta(description="Each seat's turns. Null for the most that the cards allow."),
    ] = None


class PileQuestion(ScriptedQuestion, frozen=True, kw_only=True):
    category: Subject
    difficulty: Level


class Setup(Input, frozen=True):
    deck: Annotated[
        tuple[Annotated[str, Meta(pattern="^([A2-9TJQK][CDHS]|JK)$")], ...],
        Meta(max_length=MOST_TURNS, description="The top cards, in drawing order."),
    ] = ()
    questions: Annotated[
        tuple[PileQuestion, ...],
        Meta(max_length=MOST_TURNS, description="These top their piles. Nothing is shuffled."),
    ] = ()


class Last(Struct, frozen=True):
    seat: Seat
    choice: int
    answer: int
    correct: bool
    points: int
    note: str | None


class State(Struct, frozen=True):
    deck: tuple[str, ...]
    scores: tuple[int, ...]
    script: tuple[tuple[Level, Asked], ...]
    # The pack's questions that have left their piles. Drawing any other at random is a shuffle.
    asked: tuple[int, ...] = ()
    last: Last | None = None
    turn: Seat = 0
    round: int = 1
    # None once the game is over.
    phase: Phase | None = "draw"
    card: str | None = None
    category: Subject | None = None
    points: int | None = None
    question: Asked | None = None


class Shown(Struct, frozen=True):
    text: str
    options: tuple[str, ...]


class View(Struct, frozen=True):
    phase: Phase | None
    round: int
    deck_left: int
    card: str | None
    category: Subject | None
    points: int | None
    question: Shown | None
    last: Last | None
    scores: tuple[int, ...]


class Draw(Move, frozen=True, tag="draw"):
    """Turns up the top card."""


class Choose(Move, frozen=True, tag="choose"):
    """Takes an easy question (1) or a hard one (3). Only a joker takes a `category`."""

    points: Points
    category: Subject | None = None


class Drawn(Event, frozen=True, tag="draw"):
    """The card, and its category; null for a joker."""

    card: str
    category: Subject | None


class Chosen(Event, frozen=True, tag="choose"):
    """The question that was put, and the points at stake."""

    category: Subject
    difficulty: Level
    points: int
    question: Shown


class Answered(Event, frozen=True, tag="answer"):
    """The option chosen and the right one, with the points earned and the question's `note`."""

    choice: int
    answer: int
    correct: bool
    points: int
    note: str | None


AnyMove = Draw | Choose | Answer
STEPS: dict[Phase, Step] = {
    "draw": Step((Draw,), "Draw a card first."),
    "choose": Step((Choose,), "Choose a question worth 1 or 3 points."),
    "answer": Step((Answer,), "Answer the question."),
}


class TableQuiz(Game[Options, State, AnyMove]):
    facts = Facts(
        id="table-quiz",
        name="Table quiz",
        family="party",
        summary="A dinner-party quiz for adults, on food, drink, manners and general knowledge.",
        rules="""
            Seats take turns, and each turn is three moves.

            1. **`draw`** a card. Only its suit matters: spades ask about `food`, hearts `drink`,
               diamonds `manners` and clubs `general` knowledge.
            2. **`choose`** an easy question for 1 point or a hard one for 3, unseen. A joker
               (`JK`) doubles the points, and you must name the category yourself
               (`category_needed`). On other cards you may not (`category_fixed`).
            3. **`answer`** with one of the four options, 0 to 3. If you are right, you score.
               If not, you lose nothing, and the question does not pass on. `last` shows everyone
               the answer, with a `note` to talk over.

            A deck has 54 cards, two of them jokers. Unless `rounds` is lower, play goes on for as
            many whole rounds as there are cards for: 13 with four seats and one deck. The highest
            score then wins (`rounds_complete`), ties stand, and `phase` is null.

            Each category has an easy pile and a hard pile, and no question comes again until its
            pile has run out. A [pack](../packs.md) needs questions for all eight. The built-in
            ones are model-written and model-checked; no person has checked them.

            A seat that leaves loses the rest of its turn. A bot knows a share of the pack's
            answers, larger at each level, and guesses the others.
            """,
        seats=Seats(2, 8, 4),
        pack="questions",
        hints=False,
        quickest_move_ms=500,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=AnyMove,
        view=View,
        event=Drawn | Chosen | Answered,
    )
    pack: QuestionPack

    @property
    def most_rounds(self) -> int:
        return len(CARDS) * self.options.decks // self.seats

    @property
    def rounds(self) -> int:
        return self.options.rounds or self.most_rounds

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        if self.rounds > self.most_rounds:
            detail = f"options.rounds: The cards last {self.seats} seats only {self.most_rounds}."
            raise InvalidSetup(detail, "options.rounds")
        for subject in SUBJECTS:
            for level in LEVELS.values():
                if not self.pack.pile(subject, level):
                    raise unfit_pack(f"There is no {level} question in the category {subject}.")
        below = Deck(CARDS * self.options.decks).pile(setup.deck, None, chance)
        script = tuple((one.difficulty, one.asked()) for one in setup.questions)
        return State((*setup.deck, *below), (0,) * self.seats, script), []

    def status(self, state: State) -> Turn | Result:
        if state.phase is None:
            return Result.by_score(state.scores, "rounds_complete")
        return Turn((state.turn,))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def legal_moves(self, state: State, seat: Seat) -> Sequence[AnyMove]:
        if state.phase == "choose":
            named = SUBJECTS if state.card == JOKER else (None,)
            return [Choose(points, subject) for points in LEVELS for subject in named]
        return [Draw()] if state.phase == "draw" else ANSWERS

    def apply(
        self, state: State, seat: Seat, move: AnyMove, chance: Chance
    ) -> tuple[State, Events]:
        check_phase(STEPS, state.phase, move)
        match move:
            case Draw():
                card = state.deck[0]
                subject = None if card == JOKER else BY_SUIT[card[1]]
                state = replace(state, deck=state.deck[1:], card=card, category=subject)
                return replace(state, phase="choose"), [Drawn(seat, card, subject)]
            case Choose():
                return self.choose(state, move, chance)
            case Answer():
                return self.answer(state, move.choice)

    def choose(self, state: State, move: Choose, chance: Chance) -> tuple[State, Events]:
        if state.category and move.category:
            detail = f"This card asks about {state.category}. Only a joker lets you name another."
            raise IllegalMove("category_fixed", detail)
        subject = state.category or move.category
        if subject is None:
            raise IllegalMove("category_needed", "You drew a joker, so name a category as well.")
        level = LEVELS[move.points]
        points = move.points * (2 if state.card == JOKER else 1)
        state, question = self.take_question(state, subject, level, chance)
        state = replace(state, phase="answer", category=subject, points=points, question=question)
        shown = Shown(question.text, question.options)
        return state, [Chosen(state.turn, subject, level, points, shown)]

    def take_question(
        self, state: State, subject: Subject, level: Level, chance: Chance
    ) -> tuple[State, Asked]:
        for at, (its_level, question) in enumerate(state.script):
            if (question.category, its_level) == (subject, level):
                return replace(state, script=state.script[:at] + state.script[at + 1 :]), question
        pile, gone = self.pack.pile(subject, level), set(state.asked)
        rest = [index for index in pile if index not in gone]
        asked = state.asked if rest else tuple(one for one in state.asked if one not in pile)
        index = chance.choice(rest or pile)
        return replace(state, asked=(*asked, index)), ask(self.pack, index, chance)

    def answer(self, state: State, choice: int) -> tuple[State, Events]:
        seat, question = state.turn, state.question
        assert question is not None and state.points is not None
        correct = choice == question.answer
        points = state.points if correct else 0
        outcome = (seat, choice, question.answer, correct, points, question.note)
        scores = put(state.scores, seat, state.scores[seat] + points)
        state = replace(state, scores=scores, last=Last(*outcome))
        return self.end_turn(state), [Answered(*outcome)]

    def end_turn(self, state: State) -> State:
        turn, round = next_turn(self, state.turn, state.round)
        after = State(state.deck, state.scores, state.script, state.asked, state.last, turn, round)
        return replace(after, phase=None, round=state.round) if round > self.rounds else after

    def leave(self, state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
        return self.end_turn(state) if seat == state.turn else state, []

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            state.phase,
            state.round,
            len(state.deck),
            state.card,
            state.category,
            state.points,
            Shown(state.question.text, state.question.options) if state.question else None,
            state.last,
            state.scores,
        )

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        question = state.question.redealt(chance) if state.question else None
        deck = tuple(chance.shuffled(sorted(state.deck)))
        return replace(state, deck=deck, script=(), question=question)


GAME = TableQuiz
