"""Forgives case, spaces, punctuation and accents in what a player types."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def tokens(text: str) -> list[str]:
    """The runs of letters and digits, in lower case and without accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    # Unicode does not take this ligature apart, but a phone's screen does.
    return re.findall(r"[^\W_]+", bare.replace("œ", "oe"))


def squashed(text: str) -> str:
    """`A1 - b2` is `a1b2`."""
    return "".join(tokens(text))


def number_in(text: str) -> int | None:
    """The number, if that is all that was typed."""
    match tokens(text):
        case [digits] if digits.isdecimal():
            return int(digits)
    return None


def _in_any_case(text: str) -> list[str]:
    return text.casefold().split()


def meant(text: str, spellings: Sequence[tuple[str, T]]) -> T | None:
    """The one thing spelt so. The closest reading wins, so `bxc3` and `Bxc3` stay apart."""
    # Among digits alone, a gap matters: `1 2` is not 12, and `12` is not 1/2.
    digits = squashed(text).isdecimal()
    readings = (str.split, _in_any_case, tokens, squashed)
    for reading in readings[:-1] if digits else readings:
        if typed := reading(text):
            found = [thing for spelling, thing in spellings if reading(spelling) == typed]
            if found and all(thing == found[0] for thing in found):
                return found[0]
    return None
