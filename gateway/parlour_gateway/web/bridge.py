"""Runs the Flask app on the event loop: each request in a greenlet, and its stream outside one."""

import asyncio
import io
import random
import re
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine
from contextlib import aclosing
from typing import Any

from flask import Flask
from prometheus_client import Counter

from parlour_common.errors import Unavailable
from parlour_common.greenlets import in_greenlet, wait_for
from parlour_common.logs import log, request_id

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Keys in the WSGI environment. A view reads the body itself, once it knows how much to allow.
RECEIVE = "parlour.receive"
STREAM = "parlour.stream"

DROPPED = Counter("parlour_streams_dropped", "Streams closed because nobody was reading them")

STALL_S = 10
_is_request_id = re.compile(r"[A-Za-z0-9_.:-]{1,64}").fullmatch
_ALWAYS = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"Retry-After, X-Request-Id"),
    (b"x-content-type-options", b"nosniff"),
]


class LoopFlask(Flask):
    def async_to_sync(self, func: Callable[..., Coroutine[Any, Any, Any]]) -> Callable[..., Any]:
        return lambda *args, **kwargs: wait_for(func(*args, **kwargs))


class Bridge:
    """An ASGI application."""

    def __init__(self, app: Flask) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        environ[RECEIVE] = receive
        sent_id = environ.get("HTTP_X_REQUEST_ID", "")
        request_id.set(
            id := sent_id if _is_request_id(sent_id) else f"req_{random.getrandbits(80):020x}"
        )
        status, headers, body = await in_greenlet(self._respond, environ)
        headers += [*_ALWAYS, (b"x-request-id", id.encode())]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        frames = environ.get(STREAM)
        if frames is None or scope["method"] == "HEAD":
            await send({"type": "http.response.body", "body": body})
            return
        del environ, headers
        pump = asyncio.create_task(_pump(frames, send))
        try:
            # The server also reports a disconnect once the pump has ended the response.
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            pump.cancel()

    def _respond(self, environ: Message) -> tuple[int, list[tuple[bytes, bytes]], bytes]:
        started: list[Any] = []
        chunks: Any = self._app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            chunks.close()
        headers = [(name.encode(), value.encode("latin-1")) for name, value in started[1]]
        return int(started[0][:3]), headers, body


async def _pump(frames: AsyncGenerator[bytes, None], send: Send) -> None:
    try:
        async with aclosing(frames):
            async for frame in frames:
                if frame:
                    async with asyncio.timeout(STALL_S):
                        await send({"type": "http.response.body", "body": frame, "more_body": True})
    except TimeoutError:
        DROPPED.inc()
    except Unavailable as error:
        log.warning("stream closed", cause=str(error))
    except Exception:
        log.exception("stream failed")
    # For a listener that has stopped reading, this waits until the kernel gives the socket up.
    await send({"type": "http.response.body"})


def _environ(scope: Message) -> Message:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": "parlour",
        "SERVER_PORT": "80",
        "SERVER_PROTOCOL": "HTTP/1.1",
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        # No route depends on the host, and Werkzeug would refuse an odd one.
        if name != b"host":
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            environ[key] = value.decode("latin-1")
    return environ
