"""Writes out what every feature holds about a player, a page at a time."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from typing import Any

import msgspec

from parlour_common.database import Database, Tx
from parlour_gateway.access.admission import Admission, Lane
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Player, hold
from parlour_gateway.base.answers import Download
from parlour_gateway.base.pacing import Pacer
from parlour_gateway.base.shapes import Page
from parlour_gateway.features.accounts.shapes import profile

# Given the caller, a player's id and a cursor, it gives that page of one kind of thing.
Section = Callable[[Caller, str, str], Awaitable[Page[Any]]]


def _lines(kind: str, rows: list[Any]) -> bytes:
    return msgspec.json.Encoder().encode_lines([{"type": kind, "data": row} for row in rows])


class Exports:
    def __init__(
        self,
        database: Database,
        admission: Admission,
        pacer: Pacer,
        sections: Mapping[str, Section],
    ) -> None:
        self._database = database
        self._admission = admission
        self._pacer = pacer
        self._sections = sections

    async def open(self, caller: Caller, player: Player) -> Download:
        await anext(chunks := self._chunks(caller, player))
        return Download(chunks)

    async def _chunks(self, caller: Caller, player: Player) -> AsyncGenerator[bytes, None]:
        def record(tx: Tx) -> None:
            hold(tx, [player.id])
            caller.author.record(tx, "player.export", player.id, player=player.id)

        async with self._admission.turn(caller, Lane.EXPORTS):
            # Before the answer begins, so that a service which is down makes it a 503.
            firsts = {
                kind: await section(caller, player.id, "")
                for kind, section in self._sections.items()
            }
            await self._database.write(record)
            yield b""
            yield _lines("profile", [profile(player)])
            for kind in self._sections:
                async for page in self._pages(caller, player.id, kind, firsts.pop(kind)):
                    if page.data:
                        yield _lines(kind, page.data)
            yield _lines("end", [{}])

    async def _pages(
        self, caller: Caller, player_id: str, kind: str, page: Page[Any]
    ) -> AsyncIterator[Page[Any]]:
        yield page
        while page.next:
            await self._pacer.rest(caller.app.id)
            yield (page := await self._sections[kind](caller, player_id, page.next))
