"""A crowd of players who hold their streams open, and learn of their matches only from them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import msgspec

from benchmarks.tables import sign_in
from benchmarks.wire import Connection, new_key

T = TypeVar("T")

_AT_ONCE = 16
# A gateway hangs up on a connection that stays idle.
_IDLE_S = 2


class Table(NamedTuple):
    """A match, and when the last of its players heard of it."""

    id: str
    players: tuple[str, ...]
    heard_at: float


async def for_each(things: Iterable[T], do: Callable[[T], Awaitable[object]]) -> None:
    left = iter(things)

    async def work() -> None:
        for one in left:
            await do(one)

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))


class Crowd:
    def __init__(self, url: str, key: str) -> None:
        self._url, self.key = url, key
        self.tokens: dict[str, str] = {}
        self.tables: asyncio.Queue[Table] = asyncio.Queue()
        # Matches of any other are ignored.
        self.tournament = ""
        self._heard: dict[str, set[str]] = {}
        self._idle: list[tuple[Connection, float]] = []

    async def grow_to(self, count: int) -> None:
        await for_each(range(count - len(self.tokens)), lambda _: self._arrive())

    async def call(self, line: str, credential: str, body: object = None) -> Any:
        while self._idle and self._idle[0][1] < time.monotonic() - _IDLE_S:
            self._idle.pop(0)[0].close()
        connection = self._idle.pop()[0] if self._idle else await Connection.open(self._url)
        sent = b"" if body is None else msgspec.json.encode(body)
        answer = await connection.request(line, credential, sent, new_key() if sent else "")
        self._idle.append((connection, time.monotonic()))
        return msgspec.json.decode(answer)

    async def _arrive(self) -> None:
        connection = await Connection.open(self._url)
        session = await sign_in(connection, self.key)
        self.tokens[session["id"]] = session["token"]
        connection.on_event = lambda event: self._hear(session["id"], event)
        await connection.request("GET /v1/me/stream", session["token"])

    def _hear(self, player: str, event: bytes) -> None:
        if not event.startswith(b"event: match"):
            return
        match = msgspec.json.decode(event.partition(b"\ndata: ")[2])
        if match["tournament"]["id"] != self.tournament:
            return
        heard = self._heard.setdefault(match["id"], set())
        if match["status"] == "active" and player not in heard:
            heard.add(player)
            seated = tuple(seat["player"]["id"] for seat in match["seats"])
            if heard == set(seated):
                self.tables.put_nowait(Table(match["id"], seated, time.perf_counter()))
