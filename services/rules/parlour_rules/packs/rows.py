"""A row of an uploaded file, whichever format it came in, and the reading of its cells."""

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.faults import Fault, Findings, bad_file
from parlour_rules.packs.language import CONTROL

MOST_ROWS = 500_000
LONGEST_TEXT = 500
LONGEST_OPTION = 200
LONGEST_NAME = 100

# Zero-width spaces, soft hyphens and direction marks, which come along with pasted text.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_GARBLED = re.compile("[\ufffd\ud800-\udfff]|Ã[\u00a1-\u00bf]|â€|á[º»¹][\u00a1-\u00bf]")
# Composing takes time as the square of a run of accents, so the longest text is refused first.
_LONGEST_RAW = 2000
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"}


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


class Row(Struct, frozen=True):
    # As its author sees it: a spreadsheet's row number, or a place in a JSON list, from 1.
    number: int
    cells: dict[str, object]
    # What stands before the number in a message.
    place: str = "Row"
    # Why its cells cannot be told apart, as the rest of a sentence about the row.
    flaw: str = ""

    def fault(self, column: str, cause: str) -> Fault:
        return Fault(self.number, column, f"{self.place} {self.number}, {column}: {cause}")

    def lost_letter(self, column: str, text: str) -> Fault:
        # Excel's plain "CSV" writes ? for each letter that Windows-1252 lacks, such as ẹ, ọ and ṣ.
        return self.fault(column, f"{text!r} has lost a letter. Save the sheet as CSV UTF-8.")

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

    def unique(self, column: str, longest: int, seen: dict[str, "Row"]) -> str:
        text = self.required(column, longest)
        first = seen.setdefault(text.casefold(), self)
        if first is not self:
            place = first.place[0].lower() + first.place[1:]
            raise self.fault(column, f"This repeats {place} {first.number}.")
        return text

    def entries(self, column: str, longest: int) -> list[str]:
        """A JSON list, or a cell with semicolons or line breaks between its entries.

        Blank ones are kept, since an answer's letter counts them.
        """
        value = self.cells.get(column) or []
        if isinstance(value, str):
            parts = re.split(r"(?:[\r\n]+;?|;)\s*", value.strip())
            if len(parts) == 1 and "," in value:
                raise self.fault(
                    column,
                    "Put ; between entries, not commas. If this is one entry, end it with ;.",
                )
            value = parts
        if not isinstance(value, list):
            raise self.fault(column, "Expected a list.")
        return [self.text(column, entry, longest) for entry in value]


class Sheet(Struct, frozen=True):
    """The rows of a file, or of one sheet of a workbook."""

    rows: list[Row]
    layout: str
    # A workbook's name for it.
    name: str = ""
    # The kind, language, licence and source, so far as the file gives them.
    details: dict[str, object] = {}

    def sound_rows(self, findings: Findings) -> Iterator[Row]:
        for row in self.rows:
            if row.flaw:
                findings.add(Fault(row.number, "file", f"{row.place} {row.number} {row.flaw}"))
            else:
                yield row
