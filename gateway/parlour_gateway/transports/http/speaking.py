"""Reads the language that a request asks for, and whether it asks for words and emotes."""

from functools import lru_cache

from msgspec import Struct
from werkzeug.http import parse_accept_header

from parlour_common.languages import Languages
from parlour_gateway.base.speech import PLAIN, Speech
from parlour_gateway.transports.decoding import convert
from parlour_gateway.transports.http.reading import Environ

PARAMETERS = ("language", "words", "emotes")

_LONGEST_HEADER = 200


class _Asked(Struct):
    words: bool = False
    emotes: bool = False


def speech_of(languages: Languages, environ: Environ, query: dict[str, str]) -> Speech:
    header = environ.get("HTTP_ACCEPT_LANGUAGE", "")
    if not (header or query):
        return PLAIN
    if "language" in query:
        language = languages.choose([query["language"]])
    else:
        language = _accepted(languages, header[:_LONGEST_HEADER])
    asked = convert(query, _Asked) if "words" in query or "emotes" in query else _Asked()
    return Speech(languages, language, asked.words, asked.emotes)


@lru_cache(256)
def _accepted(languages: Languages, header: str) -> str:
    return languages.choose(tag for tag, quality in parse_accept_header(header) if quality)
