"""Finds the text in a file, in whichever encoding it was saved."""

import codecs
import re

from parlour_rules.packs.rows import bad_file

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
}


class NotText(Exception):
    """Says where a file breaks its encoding."""


def decode(data: bytes) -> str:
    """The text of an uploaded pack."""
    for opening, what in _NOT_TEXT.items():
        if data.startswith(opening):
            raise bad_file(f"This is {what}. Save the rows as CSV, and send that file.")
    try:
        return text_of(data)
    except NotText as cause:
        raise bad_file(str(cause)) from None


def text_of(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise NotText(
            f"Line {line} is not in {encoding}, as the rest seems to be. Save the file as UTF-8."
        ) from None
    # Old Windows tools end a file with Ctrl-Z.
    return _unfenced(text.lstrip("\ufeff").rstrip("\x1a"))


def _unfenced(text: str) -> str:
    """Drops the Markdown code fence round text copied from a chat, keeping its line numbers."""
    opening = re.match(r"(\s*+)```\w*", text)
    if opening and (closed := text.rstrip()).endswith("```"):
        return opening[1] + closed[opening.end() : -3]
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    opening = data[:200]
    if opening.count(0) * 4 > len(opening):
        return "utf-16-be" if opening[::2].count(0) > opening[1::2].count(0) else "utf-16-le"
    # Windows-1252 hardly ever forms a UTF-8 sequence. If there is one, this is UTF-8, even if
    # damaged, and reading it otherwise would garble every accent.
    if data.isascii() or not data.decode("utf-8", "ignore").isascii():
        return "utf-8"
    return "windows-1252"
