"""Reads rows from CSV as spreadsheets save it: any usual separator, and titles above the header."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.rows import MOST_ROWS, Columns, Row, bad_file, too_many_rows

# A file of one column has no separator, and its commas are text. No cell may hold this one.
_NO_SEPARATOR = "\x1f"
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")
_MOST_TITLE_ROWS = 10
_MOST_COLUMNS = 200
# The characters in which to look for the header.
_TOP = 100_000

Line = tuple[int, list[str]]


class NoHeader(Invalid):
    def __init__(self, columns: Columns) -> None:
        wanted = " and ".join(columns.required)
        super().__init__("file", f"file: There is no header row with {wanted} near the top.")


def read_csv(text: str, columns: Columns) -> list[Row]:
    separator, (top, headings) = _header(text[:_TOP], columns)
    names = columns.read(top, headings)
    below = (
        (number, cells)
        for number, cells in _lines(text, separator)
        # Files that were joined repeat their header. With one column, that could be a real row.
        if number > top and (cells != headings or len(names) - names.count(None) == 1)
    )
    lines = list(islice(below, MOST_ROWS + 1))
    if len(lines) > MOST_ROWS:
        raise too_many_rows()
    headed = len(_without_blank_end(headings))
    # Some programs end every row with a separator. On only some rows, it means cells have shifted.
    widest = max(len(headings), min((len(cells) for _, cells in lines), default=0))
    for number, cells in lines:
        if len(cells) > widest or len(_without_blank_end(cells)) > headed:
            raise bad_file(
                f"Row {number} has more cells than the header. "
                f"Put double quotes round any text that holds {separator!r}."
            )
    return [
        Row(number, {name: cell for name, cell in zip(names, cells, strict=False) if name})
        for number, cells in lines
    ]


def _header(text: str, columns: Columns) -> tuple[str, Line]:
    """The separator and the row that between them name the most columns; the first, of equals."""
    best: tuple[str, Line] | None = None
    most = 0
    for separator in _SEPARATORS:
        for line in islice(_lines(text, separator, strict=False), _MOST_TITLE_ROWS + 1):
            headings = _without_blank_end(line[1])
            if len(headings) > _MOST_COLUMNS or _is_one_list(headings, separator):
                continue
            names = {name for heading in headings if (name := columns.named(heading))}
            if len(names) > most and columns.required[0] in names:
                best, most = (separator, line), len(names)
    if best is None:
        raise NoHeader(columns)
    return best


def _is_one_list(headings: list[str], separator: str) -> bool:
    """Whether a line that was left whole should have been split, as `word;;` should."""
    return separator == _NO_SEPARATOR and any(other in headings[0] for other in _SEPARATORS)


def _lines(text: str, separator: str, strict: bool = True) -> Iterator[Line]:
    """The rows that are not blank, each with its number."""
    # The csv module allows spaces before an opening quote, but not after a closing one.
    text = re.sub(f'(?<![^{separator}\r\n]) *+("[^"]*+(?:""[^"]*+)*+") *', r"\1", text)
    # Windows doubles the CR when a program writes CRLF to a file opened as text.
    lines = io.StringIO(text.replace("\r\r\n", "\n"), newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if _without_blank_end(cells):
                yield number, cells
    except csv.Error as error:
        if strict and "field limit" in str(error):
            raise bad_file(
                f"Row {number + 1} has a cell that is far too long, or whose quotes do not close."
            ) from None
        if strict:
            raise bad_file(
                f"Row {number + 1} has a cell whose quotes do not close at its end. "
                'Put the whole cell in double quotes, and write "" for each one inside it.'
            ) from None


def _without_blank_end(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]
