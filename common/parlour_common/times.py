"""Times are whole milliseconds since 1970, until they are shown."""

import time
from datetime import UTC, date, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from google.protobuf.timestamp_pb2 import Timestamp

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
# Later than any real time, and exact in a 64-bit column and in a double.
NEVER = 2**53

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MS = timedelta(milliseconds=1)
# The last that can be shown. A time with an offset can be later.
LAST_MS = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // _MS


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def to_datetime(ms: int) -> datetime:
    return _EPOCH + ms * _MS


def to_ms(moment: datetime) -> int:
    return (moment - _EPOCH) // _MS


def to_timestamp(ms: int) -> Timestamp:
    return Timestamp(seconds=ms // 1000, nanos=ms % 1000 * 1_000_000)


def from_timestamp(stamp: Timestamp) -> datetime:
    return to_datetime(stamp.ToMilliseconds())


def day_of(at: int, timezone: str) -> date:
    return to_datetime(at).astimezone(ZoneInfo(timezone)).date()


def start_of(day: date, timezone: str) -> int:
    return to_ms(datetime(day.year, day.month, day.day, tzinfo=ZoneInfo(timezone)))


def is_time_zone(name: str) -> bool:
    """A zone that means the same on every machine, as `localtime` does not."""
    return name in _zones()


@cache
def _zones() -> set[str]:
    # `Factory` is the database's stand-in for a zone that has not been set.
    return set(files("tzdata").joinpath("zones").read_text().split()) - {"Factory"}


def is_readable_time_zone(name: str) -> bool:
    """Release 0.1.0 let a league have any of these."""
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return False
    return True
