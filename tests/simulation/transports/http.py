"""Calls a gateway's HTTP application."""

import asyncio
from urllib.parse import urlencode

import msgspec

from parlour_common.background import spawn
from tests.simulation.transports import Answer
from tests.support.match_service import Request


def scope_of(path, credential, query=(), headers=None):
    headers = {"authorization": f"Bearer {credential}", **(headers or {})}
    return {
        "path": path,
        "query_string": urlencode(query).encode(),
        "scheme": "http",
        "state": {},
        "headers": [(name.encode(), value.encode()) for name, value in headers.items() if value],
    }


class Http:
    name = "HTTP"

    def __init__(self, world, credentials):
        self._world, self._weather, self._credentials = world, world.weather, credentials

    def carries(self, request):
        return True

    async def send(self, request):
        # Only an export comes in parts.
        parts = []
        answer = await self._exchange(request, {"idempotency-key": request.key}, parts.append)
        return Answer(answer.status, {"lines": b"".join(parts).splitlines()}) if parts else answer

    async def stream(self, by, match_id, after, on_event):
        def on_frame(frame):
            if frame.startswith(b"event"):
                event, id, data = (one.partition(b": ")[2] for one in frame.split(b"\n")[:3])
                on_event(event.decode(), id.decode(), msgspec.json.decode(data))

        line = f"GET /v1/matches/{match_id}/stream" if match_id else "GET /v1/me/stream"
        answer = await self._exchange(Request(by, line, {}), {"last-event-id": after}, on_frame)
        return answer.status

    async def _exchange(self, request, headers, on_frame):
        method, path = request.line.split()
        scope = scope_of(path, self._credentials[request.by], request.query, headers)
        content = b"" if request.body is None else msgspec.json.encode(request.body)
        unread = [{"type": "http.request", "body": content, "more_body": False}]
        sent, ended = {}, asyncio.Event()

        async def receive():
            if unread:
                return unread.pop()
            await ended.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.update(message)
            if message.get("more_body"):
                frame = sent.pop("body")
                await self._weather.travel()
                if not ended.is_set():
                    on_frame(frame)
            elif message["type"] == "http.response.body":
                ended.set()

        await self._weather.travel()
        serving = self._world.any_gateway().http(scope | {"method": method}, receive, send)
        try:
            # The server goes on when its caller hangs up.
            await asyncio.shield(spawn("http", serving))
        finally:
            ended.set()
        return Answer(sent["status"], msgspec.json.decode(sent.get("body") or b"null"))
