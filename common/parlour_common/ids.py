"""Opaque ids and page cursors."""

import base64
import re
import secrets
import time
from typing import Annotated, Any

import msgspec
from msgspec import Meta

ID_PATTERN = r"[A-Za-z0-9_.:-]{1,100}"
is_id = re.compile(ID_PATTERN).fullmatch
_TIME = re.compile("_([0-9a-f]{14})")

# The parts of a cursor, bounded so that any database takes them.
CursorText = Annotated[str, Meta(pattern=r"^[ -~]{0,200}\Z")]
CursorInt = Annotated[int, Meta(ge=0, le=2**62)]
# Every id sorts before this, in any collation.
LAST_ID = "zz"


def new_id(prefix: str) -> str:
    """Ids sort by age, so that new rows land together in an index."""
    return f"{prefix}_{time.time_ns() // 1000:014x}{secrets.token_hex(8)}"


def first_id_at(prefix: str, at: int) -> str:
    """It sorts after every id that was made before this time."""
    return f"{prefix}_{at * 1000:014x}"


def made_at(id: str) -> int:
    """When `new_id` made it, in milliseconds. 0 if it did not."""
    found = _TIME.search(id)
    return int(found[1], 16) // 1000 if found else 0


def to_cursor(place: object) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(place)).decode().rstrip("=")


def from_cursor(cursor: str, kind: Any) -> Any:
    """Raises ValueError for a cursor that `to_cursor` did not make from a `kind`."""
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(cursor + "=="), type=kind)
    except (ValueError, msgspec.DecodeError):
        raise ValueError("cursor: Use the one that the last page gave.") from None
