"""Checks the rows of each kind of pack, and makes its items from them."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from parlour_rules.packs import headings
from parlour_rules.packs.faults import Findings, bad_file
from parlour_rules.packs.kinds import FEWEST_CATEGORIES, Category, Item, Kind, Word
from parlour_rules.packs.language import LANGUAGES, YORUBA
from parlour_rules.packs.questions import read_questions
from parlour_rules.packs.rows import LONGEST_NAME, LONGEST_OPTION, LONGEST_TEXT, Row, Sheet
from parlour_rules.packs.word_list import LONGEST, SHORTEST

MOST_ANSWERS = 1000

_FLAGS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "0", ""), False
)


def _categories(sheets: Sequence[Sheet], language: str, findings: Findings) -> list[Item]:
    seen: dict[str, Row] = {}
    categories: list[Item] = [
        Category(
            findings.attempt(row.unique, "name", LONGEST_NAME, seen) or "",
            findings.attempt(_answers, row, language) or (),
        )
        for sheet in sheets
        for row in sheet.sound_rows(findings)
    ]
    if (count := len(categories)) < FEWEST_CATEGORIES and not findings.faults:
        raise bad_file(f"A card takes {FEWEST_CATEGORIES} categories, and this has {count}.")
    return categories


def _answers(row: Row, language: str) -> tuple[str, ...]:
    answers: dict[str, None] = {}
    for entry in filter(None, row.entries("answers", LONGEST_OPTION)):
        _check_letters_survived(row, "answers", entry, language)
        names = [name.strip() for name in entry.split("=")]
        if not all(map(LANGUAGES[language].fold, names)):
            raise row.fault("answers", f"{entry!r} needs a name on each side of every =.")
        answers["=".join(names)] = None
    if len(answers) > MOST_ANSWERS:
        raise row.fault("answers", f"This lists {len(answers)}, and {MOST_ANSWERS} is the most.")
    return tuple(answers)


def _words(sheets: Sequence[Sheet], language: str, findings: Findings) -> list[Item]:
    spelling = LANGUAGES[language]
    common: dict[str, bool] = {}
    for sheet in sheets:
        for row in sheet.sound_rows(findings):
            text, flag = findings.attempt(_word, row, language), findings.attempt(_flag, row)
            word = spelling.fold(text or "")
            letters = spelling.letters(word)
            if SHORTEST <= len(letters) <= LONGEST and spelling.spells(letters):
                common[word] = common.get(word, False) or bool(flag)
            else:
                findings.skip(row.number, "not_a_word")
    if not common and not findings.faults:
        raise bad_file(f"No row is a word of {SHORTEST} to {LONGEST} {spelling.name} letters.")
    return [Word(word, True) if common[word] else word for word in sorted(common)]


def _word(row: Row, language: str) -> str:
    text = row.required("word", LONGEST_TEXT)
    _check_letters_survived(row, "word", text, language)
    return text


def _flag(row: Row) -> bool:
    if isinstance(value := row.cells.get("common"), bool):
        return value
    text = row.optional("common", LONGEST_NAME)
    if text.lower() not in _FLAGS:
        raise row.fault("common", f"Expected true or false, not {text!r}.")
    return _FLAGS[text.lower()]


def _check_letters_survived(row: Row, column: str, text: str, language: str) -> None:
    if "?" in text and LANGUAGES[language] is YORUBA:
        raise row.lost_letter(column, text)


class Reader(Struct, frozen=True):
    kind: Kind
    columns: headings.KindColumns
    # Takes the sheets and the language. What it gives is of use only if it found no fault.
    items: Callable[[Sequence[Sheet], str, Findings], list[Item]]


READERS: dict[str, Reader] = {
    "questions": Reader("questions", headings.QUESTIONS, read_questions),
    "categories": Reader("categories", headings.CATEGORIES, _categories),
    "words": Reader("words", headings.WORDS, _words),
}
