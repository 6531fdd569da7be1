"""Runs the Flask app on the event loop: each request in a greenlet, and its stream outside one."""

import io
import sys
import time
from typing import Any

from flask import Flask

from parlour_common.greenlets import in_greenlet
from parlour_gateway.features.streams.updates import Updates
from parlour_gateway.transports.asgi import Message, Receive, Send
from parlour_gateway.transports.http.connections import CONNECTION, Connection
from parlour_gateway.transports.http.downloads import send_download
from parlour_gateway.transports.http.event_streams import EventStream, relay_by_asgi
from parlour_gateway.transports.http.heartbeats import Heartbeats
from parlour_gateway.transports.request_ids import begin_request

# Keys in the WSGI environment. A view reads the body itself, once it knows how much to allow.
BEGAN = "parlour.began"
RECEIVE = "parlour.receive"
STREAM = "parlour.stream"
DOWNLOAD = "parlour.download"

_ALWAYS = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"Retry-After, X-Request-Id, Parlour-Ignored-Parameters"),
    (b"x-content-type-options", b"nosniff"),
]


class Bridge:
    """An ASGI application."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self.heartbeats = Heartbeats()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        connection: Connection | None = scope["state"].get(CONNECTION)
        if updates := await self._answer(scope, receive, send, connection):
            if connection is None:
                await relay_by_asgi(updates, receive, send)
            elif not connection.hand_over(
                lambda lines: EventStream(lines, self.heartbeats, updates)
            ):
                await updates.aclose()

    async def _answer(
        self, scope: Message, receive: Receive, send: Send, connection: Connection | None
    ) -> Updates | None:
        """Sends all of an answer, or the head of a stream and gives the rest."""
        environ = environ_of(scope)
        environ[RECEIVE] = receive
        id = begin_request(environ.get("HTTP_X_REQUEST_ID", ""))
        status, given, body = await in_greenlet(self._call_flask, environ)
        headers = [(name.encode(), value.encode("latin-1")) for name, value in given]
        headers += [*_ALWAYS, (b"x-request-id", id.encode())]
        updates: Updates | None = environ.pop(STREAM, None)
        # A body that was asked about may never come, and the next request would be read as it.
        if updates or (connection and connection.in_body and "HTTP_EXPECT" in environ):
            headers.append((b"connection", b"close"))
        if connection and body:
            connection.corked.hold_next_write()
        await send({"type": "http.response.start", "status": status, "headers": headers})
        if updates and scope["method"] != "HEAD":
            return updates
        if download := environ.pop(DOWNLOAD, None):
            await send_download(download, receive, send)
            return None
        await send({"type": "http.response.body", "body": body})
        return None

    def _call_flask(self, environ: Message) -> tuple[int, list[tuple[str, str]], bytes]:
        started: list[Any] = []
        chunks: Any = self._app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
        body = b"".join(chunks)
        if hasattr(chunks, "close"):
            chunks.close()
        return int(started[0][:3]), started[1], body


def environ_of(scope: Message) -> Message:
    environ = {
        BEGAN: time.perf_counter(),
        "REQUEST_METHOD": scope.get("method", "GET"),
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
        # No route depends on the host. A name with an underscore could pass for another header.
        if name != b"host" and b"_" not in name:
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            environ[key] = value.decode("latin-1")
    return environ
