"""Sends a stream as server-sent events."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import Any

import msgspec

from parlour_common.errors import Unavailable
from parlour_common.logs import log, request_id
from parlour_gateway.base.problems import Problem
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.asgi import Receive, Send, hung_up
from parlour_gateway.transports.http.heartbeats import Heartbeats
from parlour_gateway.transports.lines import Line


class EventStream(Line):
    """The body of a chunked answer whose head has been sent."""

    __slots__ = ("_heartbeats", "_task")

    def __init__(self, open_lines: set[Any], heartbeats: Heartbeats, updates: Updates) -> None:
        super().__init__(open_lines)
        self._heartbeats = heartbeats
        # The request's own context would keep all that Flask made for it.
        (context := Context()).run(request_id.set, request_id.get())
        self._task = asyncio.create_task(_relay(updates, self._send), context=context)
        heartbeats.add(self.beat)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._heartbeats.remove(self.beat)
        self._task.cancel()

    def beat(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(_HEARTBEAT)

    async def _send(self, frame: bytes) -> None:
        await self.drain()
        if not self.transport.is_closing():
            self.transport.write(_chunk(frame))
        if not frame:
            self.transport.close()


async def relay_by_asgi(updates: Updates, receive: Receive, send: Send) -> None:
    """For a server that has no connection to hand over."""

    def send_frame(frame: bytes) -> Awaitable[None]:
        return send({"type": "http.response.body", "body": frame, "more_body": bool(frame)})

    relay = asyncio.create_task(_relay(updates, send_frame))
    try:
        await hung_up(receive)
    finally:
        relay.cancel()


async def _relay(updates: Updates, send: Callable[[bytes], Awaitable[None]]) -> None:
    """The last frame is empty."""
    try:
        await send(b"retry: 1000\n\n")
        async for update in updates:
            assert update
            # Compact JSON has no line break, so nothing in it can end the frame.
            head = f"event: {update.event}\nid: {update.id}\ndata: ".encode()
            await send(head + msgspec.json.encode(update.data) + b"\n\n")
            del update, head
    except Problem:
        # Its caller learns why on connecting again.
        pass
    except Unavailable as error:
        log.warning("stream closed", cause=str(error))
    except Exception:
        log.exception("stream failed")
    finally:
        await updates.aclose()
    await send(b"")


def _chunk(frame: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(frame), frame)


_HEARTBEAT = _chunk(b": heartbeat\n\n")
