"""Turns msgspec's validation errors into a field name and a sentence."""

import json
import math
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


def explain_unreadable(text: str | bytes, root: str) -> tuple[str, str]:
    """As `explain`, for text that msgspec could not decode.

    A sender whose arithmetic went wrong writes NaN, Infinity or 1e999, and needs to know where.
    """
    try:
        # As floats, integers that are too long to read come out infinite as well.
        unseen = [(root, json.loads(text, parse_int=float))]
    except (ValueError, RecursionError):
        unseen = []
    while unseen:
        path, value = unseen.pop()
        if isinstance(value, dict):
            unseen += [(f"{path}.{name}"[:_LONGEST], one) for name, one in reversed(value.items())]
        elif isinstance(value, list):
            unseen += reversed([(f"{path}[{n}]"[:_LONGEST], one) for n, one in enumerate(value)])
        elif isinstance(value, float) and not math.isfinite(value):
            # `json` lets lone surrogates through, and they cannot be sent back.
            field = path.encode(errors="replace").decode()
            return field, f"{field}: Expected a finite number."
    return root, f"{root}: This is not valid JSON."
