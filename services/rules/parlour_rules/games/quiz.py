"""What trivia and table-quiz share: a question with four options, and the move that picks one."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import Chance, Input, InvalidSetup, Move
from parlour_rules.games.content import shown
from parlour_rules.packs import QuestionPack

OPTIONS = 4
Choice = Annotated[int, Meta(ge=0, le=OPTIONS - 1)]


class Answer(Move, frozen=True, tag="answer"):
    """Picks an option by its index."""

    choice: Choice


ANSWERS = [Answer(choice) for choice in range(OPTIONS)]


class Asked(Struct, frozen=True):
    """A question as it is put, with its options in their order."""

    text: str
    options: tuple[str, ...]
    answer: int
    category: str | None
    note: str | None

    def redealt(self, chance: Chance) -> "Asked":
        return replace(self, answer=chance.below(OPTIONS), note=None)


class ScriptedQuestion(Input, frozen=True):
    text: Annotated[str, Meta(max_length=500)]
    options: Annotated[
        tuple[Annotated[str, Meta(max_length=200)], ...],
        Meta(min_length=OPTIONS, max_length=OPTIONS),
    ]
    answer: Choice
    category: Annotated[str, Meta(max_length=100)] | None = None
    note: Annotated[str, Meta(max_length=500)] | None = None

    def asked(self) -> Asked:
        options = tuple(map(shown, self.options))
        if len({option.casefold() for option in options}) < OPTIONS:
            raise InvalidSetup(f"The four options of {self.text!r:.60} must differ.")
        category, note = (shown(text) if text else None for text in (self.category, self.note))
        return Asked(shown(self.text), options, self.answer, category, note)


def ask(pack: QuestionPack, index: int, chance: Chance) -> Asked:
    row = pack.questions[index]
    options = tuple(chance.shuffled((row.correct_answer, *row.incorrect_answers)))
    return Asked(row.question, options, options.index(row.correct_answer), row.category, row.note)
