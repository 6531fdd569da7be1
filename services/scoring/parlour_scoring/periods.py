"""The days, weeks and months of a league's calendar."""

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.times import day_of, start_of

ALL_TIME = "all"


class Period(NamedTuple):
    name: str
    first: date
    after: date

    def bounds(self, timezone: str) -> tuple[int, int]:
        return start_of(self.first, timezone), start_of(self.after, timezone)


def period_of(kind: int, day: date) -> Period:
    if kind == pb.PERIOD_MONTH:
        first = day.replace(day=1)
        return Period(f"month {first}", first, (first + timedelta(31)).replace(day=1))
    if kind == pb.PERIOD_WEEK:
        first = day - timedelta(day.weekday())
        return Period(f"week {first}", first, first + timedelta(7))
    return Period(f"day {day}", day, day + timedelta(1))


def names_at(at: int, timezone: str) -> tuple[str, ...]:
    """The names of the periods in which a moment falls."""
    return _names_on(day_of(at, timezone))


@lru_cache(maxsize=16)
def _names_on(day: date) -> tuple[str, ...]:
    kinds = (pb.PERIOD_MONTH, pb.PERIOD_WEEK, pb.PERIOD_DAY)
    return (ALL_TIME, *(period_of(kind, day).name for kind in kinds))
