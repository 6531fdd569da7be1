"""The pieces that many requests and answers are made of."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from parlour_common.ids import ID_PATTERN, LAST_ID, CursorText, from_cursor, to_cursor
from parlour_common.times import is_time_zone, to_datetime
from parlour_gateway.base.problems import invalid

T = TypeVar("T")

# Python's `$` lets a final newline through, and JSON Schema has no `\Z`.
_END = r"$(?!\n)"
_NO_CONTROLS = r"[^\x00-\x1f\x7f-\x9f]*"
_MOST_DEPTH = 16
MOST_OPTIONS_BYTES = 48 * 1024
_MOST_METADATA_BYTES = 4096


def matching(pattern: str, **more: Any) -> Meta:
    return Meta(pattern=f"^{pattern}{_END}", **more)


def one_line(least: int, most: int) -> Meta:
    return matching(_NO_CONTROLS, min_length=least, max_length=most)


Id = Annotated[str, matching(ID_PATTERN)]
Slug = Annotated[str, matching("[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")]
Version = Annotated[int, Meta(ge=0, le=2**31 - 2)]
SeatCount = Annotated[int, Meta(ge=1, le=8)]
Wait = Annotated[float, Meta(ge=0, le=60, description="Seconds to wait.")]
Reason = Annotated[str, one_line(1, 500)]
Time = Annotated[datetime, Meta(tz=True)]
TimeZone = Annotated[str, matching("[A-Za-z0-9_+/-]{1,64}")]
Object = dict[str, Any]

# JSON that the gateway passes along unread.
RawObject = Annotated[Raw, Meta(extra_json_schema={"type": "object"})]
RawObjectOrNull = Annotated[Raw, Meta(extra_json_schema={"type": ["object", "null"]})]
RawMoves = Annotated[
    Raw, Meta(extra_json_schema={"type": ["array", "null"], "items": {"type": "object"}})
]
NULL = Raw(b"null")


class Request(Struct, forbid_unknown_fields=True):
    pass


class Waiting(Struct):
    wait: Wait = 0


class Paging(Struct):
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    cursor: Annotated[str, Meta(max_length=400)] = ""

    def place(self, kind: Any, start: Any) -> Any:
        try:
            return from_cursor(self.cursor, kind) if self.cursor else start
        except ValueError:
            raise invalid("cursor", "Use the one that the last page gave.") from None

    def newest_first(self) -> dict[str, Any]:
        """The parameters `before` and `limit`, for a query in falling order of id."""
        return {"before": self.place(CursorText, LAST_ID), "limit": self.limit + 1}

    def oldest_first(self) -> dict[str, Any]:
        """The parameters `after` and `limit`, for a query in rising order of id."""
        return {"after": self.place(CursorText, ""), "limit": self.limit + 1}

    def page(self, rows: Sequence[Any], show: Callable[[Any], T], by: str = "id") -> "Page[T]":
        """`rows` has one more than the limit if there is another page."""
        more = len(rows) > self.limit
        cursor = to_cursor(getattr(rows[self.limit - 1], by)) if more else None
        return Page([show(row) for row in rows[: self.limit]], cursor)


class Page(Struct, Generic[T]):
    data: list[T]
    next: str | None = None


def time_or_null(ms: int | None) -> datetime | None:
    return None if ms is None else to_datetime(ms)


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def metadata_text(value: Object) -> str:
    return object_text("metadata", value, _MOST_METADATA_BYTES)


def check_time_zone(name: str) -> None:
    if not is_time_zone(name):
        raise invalid("timezone", "Expected a name such as Africa/Lagos.")


def object_text(field: str, value: Object, most_bytes: int) -> str:
    """A caller's free-form object as JSON, if it is small and shallow enough to keep."""
    layer: list[Any] = [value]
    for _ in range(_MOST_DEPTH):
        layer = [
            inner
            for outer in layer
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not layer:
            break
    else:
        raise invalid(field, f"Nest it at most {_MOST_DEPTH} deep.")
    text = msgspec.json.encode(value)
    if len(text) > most_bytes:
        raise invalid(field, f"Keep it under {most_bytes} bytes.")
    return text.decode()
