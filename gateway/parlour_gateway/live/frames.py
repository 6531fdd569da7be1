"""Server-sent events: their wire format, and the heartbeat between them."""

from time import monotonic

import msgspec

from parlour_common.times import now_ms
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.door import Door
from parlour_gateway.live.hub import Listener

HEARTBEAT_S = 10
OPENING = b"retry: 1000\n\n"


def frame(event: str, id: object, data: object) -> bytes:
    # Compact JSON has no line break, so nothing in it can end the frame.
    return b"event: %s\nid: %s\ndata: %s\n\n" % (
        event.encode(),
        str(id).encode(),
        msgspec.json.encode(data),
    )


async def rest(listener: Listener, caller: Caller, door: Door) -> bytes:
    """Waits for news. Returns a heartbeat if none came, and ends a lapsed credential's stream."""
    began = monotonic()
    await listener.sleep(min(HEARTBEAT_S, (caller.expires_at - now_ms()) / 1000))
    if not await door.still_valid(caller):
        listener.end()
    return b": heartbeat\n\n" if monotonic() - began > HEARTBEAT_S - 0.1 else b""
