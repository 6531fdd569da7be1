"""A row of an uploaded file, whichever format it came in, and the reading of its cells."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from msgspec import Struct

from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.language import CONTROL

MOST_ROWS = 500_000

# Zero-width spaces, soft hyphens and direction marks, which come along with pasted text.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_GARBLED = re.compile("[\ufffd\ud800-\udfff]|Ã[\u00a1-\u00bf]|â€|á[º»¹][\u00a1-\u00bf]")
# Composing takes time as the square of a run of accents, so the longest text is refused first.
_LONGEST_RAW = 2000
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"}


def bad_file(cause: str) -> Invalid:
    return Invalid("file", f"file: {cause}")


def too_many_rows() -> Invalid:
    return bad_file(f"This has more than {MOST_ROWS:,} rows.")


def tidy(text: str) -> str:
    """Text as it is stored: composed, with single spaces. Raises ValueError, giving the cause."""
    if not text.isascii():
        text = " ".join(_UNSEEN.sub("", text).split())
        if len(text) > _LONGEST_RAW:
            raise ValueError(f"The text is far too long, at {len(text)} characters.")
        text = unicodedata.normalize("NFC", text)
        if found := _GARBLED.search(text):
            raise ValueError(
                f"The text is garbled at {found[0]!r}. Retype it, and save the file as UTF-8."
            )
    text = " ".join(text.split())
    if found := CONTROL.search(text):
        raise ValueError(f"The text holds the control character U+{ord(found[0]):04X}.")
    return text


@lru_cache(maxsize=256)
def _bare(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.lower()))


class Columns:
    """The columns of one kind of pack, under every heading that people give them."""

    def __init__(
        self, required: tuple[str, ...], optional: tuple[str, ...], **also: tuple[str, ...]
    ) -> None:
        self.required = required
        self._near = lru_cache(maxsize=256)(self._nearest)
        self._names = {
            _bare(heading): name
            for name in required + optional
            for heading in (name, *also.get(name, ()))
        }

    def named(self, heading: str) -> str | None:
        return self._names.get(_bare(heading[:100]))

    def read(self, number: int, headings: Iterable[str]) -> list[str | None]:
        """The column under each heading; None for one that packs have no use for."""
        headings = list(headings)
        names = [self.named(heading) for heading in headings]
        row = Row(number, {})
        for heading, name in zip(headings, names, strict=True):
            if name is not None and names.count(name) > 1:
                raise row.fault(name, "This is given twice.")
            # Passing over a misspelt heading would lose its column without a word.
            if name is None and (near := self._near(heading)) and near not in names:
                raise row.fault(near, f"Is {heading!r} meant to be this? Correct it or rename it.")
        return names

    def _nearest(self, heading: str) -> str | None:
        near = get_close_matches(_bare(heading[:100]), self._names, n=1, cutoff=0.85)
        return self._names[near[0]] if near else None


class Row(Struct, frozen=True):
    # As its author sees it: a spreadsheet's row number, or a place in a JSON list, from 1.
    number: int
    cells: dict[str, object]

    def fault(self, column: str, cause: str) -> Invalid:
        return Invalid(column, f"Row {self.number}, {column}: {cause}")

    def optional(self, column: str, longest: int) -> str:
        return self.text(column, self.cells.get(column), longest)

    def required(self, column: str, longest: int) -> str:
        if text := self.optional(column, longest):
            return text
        raise self.fault(column, "This is empty.")

    def text(self, column: str, value: object, longest: int) -> str:
        """Tidies a cell, or one entry of a list in it."""
        if value is None:
            return ""
        if not isinstance(value, str):
            raise self.fault(column, "Expected text.")
        try:
            text = tidy(value)
        except ValueError as cause:
            raise self.fault(column, str(cause)) from None
        if text in _FORMULA_ERRORS:
            raise self.fault(column, f"{text} is a spreadsheet's error. Format the cell as text.")
        if len(text) > longest:
            raise self.fault(column, f"This has {len(text)} characters, and {longest} is the most.")
        return text

    def entries(self, column: str, longest: int) -> list[str]:
        """A JSON list, or a cell with semicolons or line breaks between its entries."""
        value = self.cells.get(column) or []
        if isinstance(value, str):
            parts = re.split(r"[;\r\n]", value.strip())
            if len(parts) == 1 and "," in value:
                raise self.fault(
                    column,
                    "Put ; between entries, not commas. If this is one entry, end it with ;.",
                )
            value = parts
        if not isinstance(value, list):
            raise self.fault(column, "Expected a list.")
        return [text for entry in value if (text := self.text(column, entry, longest))]
