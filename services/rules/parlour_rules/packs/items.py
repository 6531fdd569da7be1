"""Checks the rows of each kind of pack, and makes its items from them."""

from collections.abc import Callable

from msgspec import Struct

from parlour_rules.packs.kinds import (
    DIFFICULTIES,
    FEWEST_CATEGORIES,
    Category,
    Difficulty,
    Item,
    Kind,
    Question,
    Word,
)
from parlour_rules.packs.language import LANGUAGES, YORUBA
from parlour_rules.packs.rows import Columns, Row, bad_file
from parlour_rules.packs.word_list import LONGEST, SHORTEST

LONGEST_TEXT = 500
LONGEST_OPTION = 200
LONGEST_NAME = 100
MOST_ANSWERS = 1000

_WRONG = ("incorrect_1", "incorrect_2", "incorrect_3", "incorrect_4")
_FLAGS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "0", ""), False
)


def _questions(rows: list[Row], language: str) -> tuple[list[Item], int]:
    seen: dict[str, int] = {}
    questions: list[Item] = []
    for row in rows:
        text = _unique(row, "question", LONGEST_TEXT, seen)
        right = row.required("correct_answer", LONGEST_OPTION)
        question = Question(
            text,
            right,
            _wrong_answers(row, right),
            row.optional("category", LONGEST_NAME) or None,
            _difficulty(row),
            row.optional("note", LONGEST_TEXT) or None,
        )
        questions.append(question)
    return questions, 0


def _unique(row: Row, column: str, longest: int, seen: dict[str, int]) -> str:
    text = row.required(column, longest)
    first = seen.setdefault(text.casefold(), row.number)
    if first != row.number:
        raise row.fault(column, f"This repeats row {first}.")
    return text


def _wrong_answers(row: Row, right: str) -> tuple[str, str, str]:
    listed = row.entries("incorrect_answers", LONGEST_OPTION)
    spread = {column: row.optional(column, LONGEST_OPTION) for column in _WRONG}
    if listed and any(spread.values()):
        raise row.fault("incorrect_answers", "Give this or incorrect_1 to incorrect_3, not both.")
    if listed or not row.cells.keys() & _WRONG:
        if len(listed) != 3:
            raise row.fault("incorrect_answers", f"Expected three, not {len(listed)}.")
        named = [("incorrect_answers", text) for text in listed]
    elif spread["incorrect_4"]:
        raise row.fault("incorrect_4", "A question has only three incorrect answers.")
    else:
        named = [(column, row.required(column, LONGEST_OPTION)) for column in _WRONG[:3]]
    # Accents count here: a question may well be about them.
    options = {right.casefold()}
    for column, text in named:
        if text.casefold() in options:
            raise row.fault(column, f"The four options must differ, and {text!r} comes twice.")
        options.add(text.casefold())
    return named[0][1], named[1][1], named[2][1]


def _difficulty(row: Row) -> Difficulty | None:
    text = row.optional("difficulty", LONGEST_NAME)
    level = next((level for level in DIFFICULTIES if level == text.lower()), None)
    if text and level is None:
        raise row.fault("difficulty", f"Expected easy, medium or hard, not {text!r}.")
    return level


def _categories(rows: list[Row], language: str) -> tuple[list[Item], int]:
    seen: dict[str, int] = {}
    categories: list[Item] = [
        Category(_unique(row, "name", LONGEST_NAME, seen), _answers(row, language)) for row in rows
    ]
    if len(categories) < FEWEST_CATEGORIES:
        raise bad_file(f"A card takes {FEWEST_CATEGORIES} categories, and this has {len(rows)}.")
    return categories, 0


def _answers(row: Row, language: str) -> tuple[str, ...]:
    answers: dict[str, None] = {}
    for entry in row.entries("answers", LONGEST_OPTION):
        _check_letters_survived(row, "answers", entry, language)
        names = [name.strip() for name in entry.split("=")]
        if not all(map(LANGUAGES[language].fold, names)):
            raise row.fault("answers", f"{entry!r} needs a name on each side of every =.")
        answers["=".join(names)] = None
    if len(answers) > MOST_ANSWERS:
        raise row.fault("answers", f"This lists {len(answers)}, and {MOST_ANSWERS} is the most.")
    return tuple(answers)


def _words(rows: list[Row], language: str) -> tuple[list[Item], int]:
    spelling = LANGUAGES[language]
    common: dict[str, bool] = {}
    skipped = 0
    for row in rows:
        text = row.required("word", LONGEST_TEXT)
        _check_letters_survived(row, "word", text, language)
        word, flag = spelling.fold(text), _flag(row, "common")
        letters = spelling.letters(word)
        if SHORTEST <= len(letters) <= LONGEST and spelling.spells(letters):
            common[word] = common.get(word, False) or flag
        else:
            skipped += 1
    if not common:
        raise bad_file(f"No row is a word of {SHORTEST} to {LONGEST} {spelling.name} letters.")
    return [Word(word, True) if common[word] else word for word in sorted(common)], skipped


def _flag(row: Row, column: str) -> bool:
    if isinstance(value := row.cells.get(column), bool):
        return value
    text = row.optional(column, LONGEST_NAME)
    if text.lower() not in _FLAGS:
        raise row.fault(column, f"Expected true or false, not {text!r}.")
    return _FLAGS[text.lower()]


def _check_letters_survived(row: Row, column: str, text: str, language: str) -> None:
    # Excel's plain "CSV" writes ? for each letter that Windows-1252 lacks, as it does ẹ, ọ and ṣ.
    if "?" in text and LANGUAGES[language] is YORUBA:
        raise row.fault(column, f"{text!r} has lost a letter. Save the sheet as CSV UTF-8.")


class Reader(Struct, frozen=True):
    kind: Kind
    columns: Columns
    # Takes the rows and the language; gives the items, and how many rows it skipped.
    items: Callable[[list[Row], str], tuple[list[Item], int]]


_QUESTION_COLUMNS = Columns(
    ("question", "correct_answer"),
    ("incorrect_answers", *_WRONG, "category", "difficulty", "note", "type"),
    note=("notes",),
    **{column: (f"incorrect_answer_{column[-1]}",) for column in _WRONG},
)
READERS: dict[str, Reader] = {
    "questions": Reader("questions", _QUESTION_COLUMNS, _questions),
    "categories": Reader("categories", Columns(("name",), ("answers",)), _categories),
    "words": Reader("words", Columns(("word",), ("common",)), _words),
}
