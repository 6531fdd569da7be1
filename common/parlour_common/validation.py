"""Turns msgspec's validation errors into a field name and a sentence."""

import re

from msgspec import ValidationError

_NAMED = re.compile(r"Object (?:missing required|contains unknown) field `(.*)`", re.DOTALL)
_LONGEST = 300


def explain(error: ValidationError, root: str = "") -> tuple[str, str]:
    """The dotted path of the field at fault, under `root`, and what is wrong with it."""
    problem, found, place = str(error).rpartition(" - at ")
    if not found:
        problem, place = place, ""
    path = place.removeprefix("`key` in ").strip("`").removeprefix("$")
    if named := _NAMED.fullmatch(problem):
        path += f".{named[1]}"
        problem = "This field is required" if "missing" in problem[:15] else "Unknown field"
    field = (root + path).lstrip(".")[:_LONGEST]
    sentence = f"{problem[:_LONGEST]}."
    return field, f"{field}: {sentence}" if field else sentence
