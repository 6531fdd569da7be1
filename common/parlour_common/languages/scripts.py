"""Finds the messages in the web's JavaScript, by the names in `web/kit/language.js`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from parlour_common.languages.language import Language

# A context, and one form or a singular and a plural.
Found = tuple[str | None, str | tuple[str, str]]
Messages = dict[str, str | list[str]]

# A browser finds the one that its own plural rules put with the number in hand.
_SAMPLES = (0, 1, 2, 3, 5, 6, 11, 21, 100)
_TEXT = r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*"""
_CALL = re.compile(
    rf"(?<![\w$])(?<![^.]\.)(?:(?:tr|later)\({_TEXT}[,)]|term\({_TEXT},{_TEXT}[,)]"
    rf"""|plural\([^"';]+?,{_TEXT},{_TEXT}[,)])"""
)


def messages_in_script(source: str) -> Iterator[Found]:
    for call in _CALL.finditer(source):
        plain, context, term, one, many = (
            re.sub(r"\\(.)", r"\1", (text or "")[1:-1]) for text in call.groups()
        )
        yield context or None, (one, many) if one else plain or term


def translated_messages(scripts: Iterable[Path], language: Language) -> Messages:
    """Only those that differ from the source's English."""
    found: Messages = {}
    for path in scripts:
        for context, message in messages_in_script(path.read_text(encoding="utf-8")):
            if isinstance(message, tuple):
                forms = [language.unfilled_count(n, *message) for n in _SAMPLES]
                if forms != [message[n != 1] for n in _SAMPLES]:
                    found[message[0]] = forms
            elif (told := language.unfilled(context, message)) != message:
                found[f"{context}\x04{message}" if context else message] = told
    return found
