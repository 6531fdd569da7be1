"""Checks the rows of a quiz, and makes questions of those that a game can use."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from parlour_rules.packs import answer_keys
from parlour_rules.packs.faults import Fault, Findings, Reason
from parlour_rules.packs.headings import OPTIONS, RIGHT, WRONG
from parlour_rules.packs.kinds import DIFFICULTIES, Difficulty, Item, Question
from parlour_rules.packs.rows import LONGEST_NAME, LONGEST_OPTION, LONGEST_TEXT, Row, Sheet

# Each option with its column, the right one first.
Options = list[tuple[str, str]]

# In Parlour's own layouts a missing option is a slip. Other programs allow fewer than four.
_OWN_LAYOUTS = ("columns", "json", "saved_pack")
_TRUE_OR_FALSE = ({"true", "false"}, {"yes", "no"})
_LOST_LETTER = re.compile(r"\?[^\W\d_]")


def read_questions(sheets: Sequence[Sheet], language: str, findings: Findings) -> list[Item]:
    seen: dict[str, Row] = {}
    questions: list[Item] = []
    for sheet in sheets:
        marks = answer_keys.are_marks(_keyed(sheet), sheet.layout)
        for row in sheet.sound_rows(findings):
            options = _options(row, sheet.layout, marks, findings)
            if isinstance(options, str):
                findings.skip(row.number, options)
                continue
            text = findings.attempt(row.unique, "question", LONGEST_TEXT, seen)
            category = findings.attempt(row.optional, "category", LONGEST_NAME)
            difficulty = findings.attempt(_difficulty, row)
            note = findings.attempt(row.optional, "note", LONGEST_TEXT)
            # A pack that an earlier release stored must load again, for its records' sake.
            if language == "yo" and sheet.layout != "saved_pack":
                texts = [("question", text), *(options or ()), ("category", category)]
                findings.attempt(_check_letters_survived, row, [*texts, ("note", note)])
            if text and options:
                right, first, second, third = (option for _, option in options)
                wrong = (first, second, third)
                questions.append(
                    Question(text, right, wrong, category or None, difficulty, note or None)
                )
    return questions


def _options(row: Row, layout: str, marks: bool, findings: Findings) -> Options | Reason | None:
    """The four options, or why the row is skipped, or None if it is at fault."""
    if layout == "open_trivia_db" and row.cells.get("type") == "boolean":
        return "true_or_false"
    # Each cell is read alone first, so that all of a row's faults are told at once.
    spread = [column for column in (*RIGHT, *WRONG, *OPTIONS) if column in row.cells]
    if None in [findings.attempt(row.optional, column, LONGEST_OPTION) for column in spread]:
        return None
    try:
        options = _picked(row, marks) if _lists_options(row) else _right_and_wrong(row)
        if isinstance(options, str):
            return options
        return _unusable(row, options, layout) or _four(row, options)
    except Fault as fault:
        findings.add(fault)
        return None


def _lists_options(row: Row) -> bool:
    named = row.cells.keys()
    return bool(named & {*OPTIONS, "options"}) and not named & {*WRONG, "incorrect_answers"}


def _key(row: Row) -> tuple[str, str]:
    column = next((column for column in RIGHT if column in row.cells), RIGHT[0])
    return column, row.optional(column, LONGEST_OPTION)


def _listed(row: Row) -> Options:
    if "options" in row.cells:
        return [("options", text) for text in row.entries("options", LONGEST_OPTION)]
    return [(column, row.optional(column, LONGEST_OPTION)) for column in OPTIONS]


def _keyed(sheet: Sheet) -> Iterator[tuple[str, list[str]]]:
    for row in sheet.rows:
        if "correct_answer" in row.cells and _lists_options(row):
            with suppress(Fault):
                yield _key(row)[1], [text for _, text in _listed(row)]


def _picked(row: Row, marks: bool) -> Options | Reason:
    (column, key), listed = _key(row), _listed(row)
    texts = [text for _, text in listed]
    if not key:
        kind = row.optional("type", LONGEST_NAME).lower()
        if not any(texts) or (kind and not kind.startswith(("multiple", "checkbox"))):
            return "not_multiple_choice"
        raise row.fault(column, "This is empty.")
    marked, written = answer_keys.by_mark(key, texts), answer_keys.by_text(key, texts)
    if column == "correct_answer":
        if marks and marked and "options" in row.cells and key.isdecimal():
            cause = "A list may count from 0. If it is from 1, name this column correct_number."
            raise row.fault(column, cause)
        places = (marked or written) if marks else (written or marked)
    else:
        places = marked if column == "correct_number" else written
    if len(places) > 1:
        return "several_answers"
    if not places and not any(texts):
        return "true_or_false" if key.lower() in ("true", "false") else "not_multiple_choice"
    if not places:
        raise row.fault(column, f"{key!r} is no option's number (from 1), letter or text.")
    right = listed.pop(*places)
    return [right, *(option for option in listed if option[1])]


def _right_and_wrong(row: Row) -> Options:
    column, right = _key(row)
    listed = [*filter(None, row.entries("incorrect_answers", LONGEST_OPTION))]
    spread = [(name, text) for name in WRONG if (text := row.optional(name, LONGEST_OPTION))]
    if listed and spread:
        raise row.fault("incorrect_answers", "Give this or incorrect_1 to incorrect_3, not both.")
    if not right:
        raise row.fault(column, "This is empty.")
    return [(column, right), *spread, *(("incorrect_answers", text) for text in listed)]


def _unusable(row: Row, options: Options, layout: str) -> Reason | None:
    if len(options) == 2 and {text.lower() for _, text in options} in _TRUE_OR_FALSE:
        return "true_or_false"
    if len(options) == 4 or (layout in _OWN_LAYOUTS and not _lists_options(row)):
        return None
    return "too_few_options" if len(options) < 4 else "too_many_options"


def _four(row: Row, options: Options) -> Options:
    columns = [column for column, _ in options]
    if len(options) != 4:
        if "incorrect_answers" in columns or not row.cells.keys() & WRONG:
            raise row.fault("incorrect_answers", f"Expected three, not {len(options) - 1}.")
        if len(options) > 4:
            raise row.fault(columns[4], "A question has only three incorrect answers.")
        raise row.fault(next(name for name in WRONG if name not in columns), "This is empty.")
    # Accents count here: a question may well be about them.
    folded = [text.casefold() for _, text in options]
    for place, (column, text) in enumerate(options):
        if folded[place] in folded[:place]:
            raise row.fault(column, f"The four options must differ, and {text!r} comes twice.")
    return options


def _difficulty(row: Row) -> Difficulty | None:
    text = row.optional("difficulty", LONGEST_NAME)
    level = next((level for level in DIFFICULTIES if level == text.lower()), None)
    if text and level is None:
        raise row.fault("difficulty", f"Expected easy, medium or hard, not {text!r}.")
    return level


def _check_letters_survived(row: Row, texts: Sequence[tuple[str, str | None]]) -> None:
    """A question mark may end a sentence or be part of a link, but no word goes on after one."""
    for column, text in texts:
        for word in (text or "").split():
            if _LOST_LETTER.search(word) and "/" not in word:
                raise row.lost_letter(column, word)
