"""Reads a list of words that has no header: one to a line, or a Hunspell dictionary."""

import re
from collections.abc import Sequence

from parlour_rules.packs.headings import WORDS, Columns
from parlour_rules.packs.rows import Row, Sheet
from parlour_rules.packs.table import MOST_TITLE_ROWS, Line, NoHeader

# After a Hunspell entry's word come `/` and its affixes' flags, or fields such as `po:noun`.
_AFTER_WORD = re.compile(r"(?<!\\)/|\t| [a-z]{2}:")


def is_bare_list(lines: Sequence[Line], columns: Columns) -> bool:
    """Whether `word`, near the top, is one of a list's words and not the heading under a title."""
    if columns.kind is not WORDS:
        return False
    above: list[str] = []
    for line in lines[: MOST_TITLE_ROWS + 1]:
        text = "".join(line.cells).strip()
        if any(columns.fit([text])):
            run = "".join([*above, text])
            if run[0].isdecimal() and any(re.search(r"[a-z]/[A-Z]", one) for one in above):
                return True
            # A title may be one word, but two such lines are the start of the list.
            if sum(one[:1].isalpha() for one in above) > 1 and " " not in run:
                return True
            return bool(above) and run.isalpha() and (run.islower() or run.isupper())
        above.append(text)
    return False


def read_word_lines(lines: list[Line], columns: Columns, name: str = "") -> Sheet:
    place = f"Sheet {name!r}, row" if name else "Line"
    # A spreadsheet may quote a word, and pad its row with empty cells.
    entries = [(line.number, "\t".join(line.cells).strip(' \t\n,;"')) for line in lines]
    if entries and entries[0][1].isdecimal():
        layout = "hunspell"
        entries = [(number, _AFTER_WORD.split(text, 1)[0]) for number, text in entries[1:]]
    elif sum(bool(re.search("[,;\t|]", text)) for _, text in entries) * 2 > len(entries):
        raise NoHeader(columns)
    else:
        layout = "lines"
    rows = [Row(number, {"word": text}, place) for number, text in entries if text]
    return Sheet(rows, layout, name)
