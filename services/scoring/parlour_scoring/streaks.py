"""Days in a row, from the runs that stand, so that a void or a late result mends them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(days: Iterable[date], today: date) -> Streaks:
    """A streak lasts until a whole day has gone by with no run."""
    length = best = 0
    last = date.min
    for day in sorted(set(days)):
        length = length + 1 if (day - last).days == 1 else 1
        best, last = max(best, length), day
    return Streaks(length if (today - last).days <= 1 else 0, best)
