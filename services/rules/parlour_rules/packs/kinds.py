"""The three kinds of pack, as they are stored and as games read them.

A pack is named by the hash of its stored form, and matches pin that hash. So `load` must go on
reading every form that `store` has ever written.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from typing import Annotated, ClassVar, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from parlour_common.validation import explain
from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.language import ENGLISH, LANGUAGES, Code
from parlour_rules.packs.word_list import WordList

Kind = Literal["questions", "categories", "words"]
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
FEWEST_CATEGORIES = 6

Spelling = Annotated[str, Meta(min_length=1)]


class Question(Struct, frozen=True, omit_defaults=True):
    question: str
    correct_answer: str
    incorrect_answers: tuple[str, str, str]
    category: str | None = None
    difficulty: Difficulty | None = None
    note: str | None = None


class Category(Struct, frozen=True, omit_defaults=True):
    name: str
    # Each entry is one thing, with `=` between its names.
    answers: tuple[str, ...] = ()


class Word(Struct, frozen=True):
    """A word that is not common is stored as a bare string instead."""

    word: Spelling
    common: bool


Item = Question | Category | Word | str


class _Stored(Struct, tag_field="kind"):
    language: str
    licence: str
    source: str


class _Questions(_Stored, tag="questions"):
    items: Annotated[tuple[Question, ...], Meta(min_length=1)]


class _Categories(_Stored, tag="categories"):
    language: Code
    items: Annotated[tuple[Category, ...], Meta(min_length=FEWEST_CATEGORIES)]


class _Words(_Stored, tag="words"):
    language: Code
    items: Annotated[tuple[Spelling | Word, ...], Meta(min_length=1)]


class Pack:
    kind: ClassVar[Kind]

    def __init__(self, hash: str, stored: _Stored, count: int) -> None:
        self.hash = hash
        self.language = stored.language
        self.licence = stored.licence
        self.source = stored.source
        self.count = count


class QuestionPack(Pack):
    kind = "questions"

    def __init__(self, hash: str, stored: _Questions) -> None:
        super().__init__(hash, stored, len(stored.items))
        self.questions = stored.items
        self._fold = LANGUAGES.get(self.language, ENGLISH).fold
        piles = defaultdict(list)
        for index, question in enumerate(self.questions):
            category = question.category and self._fold(question.category)
            for key in {(c, d) for c in (None, category) for d in (None, question.difficulty)}:
                piles[key].append(index)
        self._piles = dict(piles)

    def pile(self, category: str | None, difficulty: Difficulty | None) -> Sequence[int]:
        """The indexes of the questions that fit. None stands for any."""
        return self._piles.get((category and self._fold(category), difficulty), ())

    @cached_property
    def answers(self) -> dict[str, str]:
        """The right answer to each question, by its text."""
        return {question.question: question.correct_answer for question in self.questions}


class CategoryPack(Pack):
    kind = "categories"

    def __init__(self, hash: str, stored: _Categories) -> None:
        super().__init__(hash, stored, len(stored.items))
        self.categories = stored.items


class WordPack(Pack):
    kind = "words"

    def __init__(self, hash: str, stored: _Words) -> None:
        super().__init__(hash, stored, len(stored.items))
        self.words = WordList(item if isinstance(item, str) else item.word for item in stored.items)
        self.common = WordList(
            item.word for item in stored.items if isinstance(item, Word) and item.common
        )


def store(kind: Kind, language: str, licence: str, source: str, items: Sequence[Item]) -> bytes:
    """A pack's stored form: JSON with a row to a line, so that two versions can be compared."""
    encode = msgspec.json.encode
    head = encode({"kind": kind, "language": language, "licence": licence, "source": source})
    return b'%s,"items":[\n%s\n]}\n' % (head[:-1], b",\n".join(map(encode, items)))


def hash_of(content: bytes) -> str:
    return sha256(content).hexdigest()


_decoder = msgspec.json.Decoder(_Questions | _Categories | _Words)


def load(content: bytes) -> Pack:
    try:
        stored = _decoder.decode(content)
    except msgspec.ValidationError as error:
        raise Invalid(*explain(error, "pack")) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Invalid("pack", "pack: This is not the stored form of a pack.") from None
    if isinstance(stored, _Questions):
        return QuestionPack(hash_of(content), stored)
    if isinstance(stored, _Categories):
        return CategoryPack(hash_of(content), stored)
    return WordPack(hash_of(content), stored)
