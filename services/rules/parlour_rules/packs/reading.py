"""Turns an uploaded file into a pack, all or nothing."""

import re

from msgspec import Struct

from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.csv_file import NoHeader, read_csv
from parlour_rules.packs.decoding import decode
from parlour_rules.packs.items import LONGEST_TEXT, READERS
from parlour_rules.packs.json_file import (
    DETAILS,
    ESCAPES,
    NotJson,
    Sheet,
    only_for_open_trivia,
    read_json,
)
from parlour_rules.packs.kinds import Pack, load, store
from parlour_rules.packs.language import LANGUAGES
from parlour_rules.packs.rows import Columns, bad_file, tidy

# The limit on a file, and on the stored form that is made from it.
MOST_BYTES = 5 * 1024 * 1024


class Upload(Struct, frozen=True):
    # The stored form. Reading it gives the same bytes again.
    content: bytes
    pack: Pack
    # Rows left out on purpose: true-or-false questions, and words that cannot be played.
    skipped: int


def read_pack(
    data: bytes,
    kind: str,
    language: str = "",
    licence: str = "",
    source: str = "",
    encoding: str = "",
) -> Upload:
    """An empty string means not given. Raises `Invalid`, naming the row, field and cause."""
    if kind not in READERS:
        raise Invalid("kind", f"kind: Expected one of: {', '.join(READERS)}.")
    if encoding not in ESCAPES:
        raise Invalid("encoding", "encoding: Expected url3986 or base64, or leave it out.")
    if len(data) > MOST_BYTES:
        raise bad_file("This is larger than 5 MB.")
    reader = READERS[kind]
    sheet = _sheet(decode(data), reader.columns, encoding)
    _, language, licence, source = (
        _agreed(name, given, sheet.details.get(name))
        for name, given in zip(DETAILS, (kind, language, licence, source), strict=True)
    )
    language = _language(language or "en", kind)
    if not sheet.rows:
        raise bad_file(f"There are no {kind} in this file.")
    items, skipped = reader.items(sheet.rows, language)
    content = store(reader.kind, language, licence, source, items)
    if len(content) > MOST_BYTES:
        raise bad_file("Stored as JSON, this would be larger than 5 MB.")
    return Upload(content, load(content), sheet.skipped + skipped)


def _sheet(text: str, columns: Columns, encoding: str) -> Sheet:
    not_json = None
    if text.lstrip().startswith(("{", "[")):
        try:
            return read_json(text, columns, encoding)
        except NotJson as error:
            # A spreadsheet's title can begin with a bracket too, but not a list of text or rows.
            if re.match(r'\s*(\{|\[\s*["{\[])', text):
                raise
            not_json = error
    if encoding:
        raise not_json or only_for_open_trivia()
    try:
        return Sheet(read_csv(text, columns))
    except NoHeader as error:
        if not_json is None and re.match(r"\s*+(//|/\*|#)[^\n]*+\s*+[{\[]", text):
            not_json = NotJson("it begins with a comment")
        raise not_json or error from None


def _agreed(name: str, given: str, in_file: object) -> str:
    """A detail that the request gives, or the file, or both alike."""
    if not isinstance(in_file, str | None):
        raise Invalid(name, f"{name}: Expected text.")
    try:
        given, found = tidy(given), tidy(in_file or "")
    except ValueError as cause:
        raise Invalid(name, f"{name}: {cause}") from None
    if max(len(given), len(found)) > LONGEST_TEXT:
        raise Invalid(name, f"{name}: Expected at most {LONGEST_TEXT} characters.")
    if given and found and given.casefold() != found.casefold():
        raise Invalid(name, f"{name}: The file says {found!r}, but the request says {given!r}.")
    return found or given


def _language(tag: str, kind: str) -> str:
    """The language of a tag such as `en-GB`. Questions are only shown, so may be in any."""
    code = re.split("[-_]", tag.lower())[0]
    if kind != "questions" and code not in LANGUAGES:
        raise Invalid("language", f"language: Packs of {kind} are in {' or '.join(LANGUAGES)}.")
    if not re.fullmatch("[a-z]{2,3}", code):
        raise Invalid("language", "language: Expected a language code, such as en or yo.")
    return code
